import type { Failure } from '../../../../kit/base/errors.ts'
import { statusOf } from '../../../../kit/chat/link/node/http.ts'

/** Where OpenAI has a code for the same thing. */
const OPENAI_CODES = new Map([['rate-limited', 'rate_limit_exceeded']])

const STATUSES = new Map([
  ['invalid-api-key', 401],
  ['address-not-approved', 403],
  ['model-not-found', 404],
  ['file-fault', 500],
])

export function errorBody({ code, message }: Failure, status: number): object {
  const type =
    status === 429 ? 'rate_limit_error' : status === 424 || status >= 500 ? 'server_error' : 'invalid_request_error'
  return { error: { message, type, param: null, code: OPENAI_CODES.get(code) ?? code.replaceAll('-', '_') } }
}

export function errorResponse(failure: Failure, status = STATUSES.get(failure.code) ?? statusOf(failure)): Response {
  // The host has already retried whatever could help.
  const headers: Record<string, string> = status === 429 ? { 'retry-after': '60' } : { 'x-should-retry': 'false' }
  return Response.json(errorBody(failure, status), { status, headers })
}
