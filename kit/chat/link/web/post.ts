import { CodedError } from '../../../base/errors.ts'
import { tryParseJson } from '../../../base/json.ts'
import type { CallReply } from '../protocol.ts'

/** Rejects with the host's own failure, or with `unreachable` or `refused` when the request never got to us. */
export async function post(url: string, body: unknown, signal: AbortSignal): Promise<unknown> {
  let response: Response
  let text: string
  try {
    const headers = { 'content-type': 'application/json' }
    response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body), signal })
    text = await response.text()
  } catch (cause) {
    throw new CodedError('unreachable', 'DSH cannot be reached', { cause })
  }
  const reply = tryParseJson(text) as CallReply | undefined
  if (reply?.ok) return reply.result
  if (reply?.failure) throw new CodedError(reply.failure.code, reply.failure.message)
  throw new CodedError('refused', `The request was refused with HTTP ${response.status}`)
}
