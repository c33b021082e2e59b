import { text } from 'node:stream/consumers'
import { CodedError } from '../../../base/errors.ts'
import { tryParseJson } from '../../../base/json.ts'

/**
 * The body of a request, refused as soon as it is known to pass the limit.
 * Hono's bodyLimit cannot count a chunked body unless it may replace the global Request, which is the host's.
 */
export async function* boundedBody({ headers, body }: Request, maxBytes: number): AsyncGenerator<Uint8Array> {
  const check = (bytes: number): void => {
    if (bytes > maxBytes) throw new CodedError('too-large', `The request is larger than ${maxBytes} bytes`)
  }
  check(Number(headers.get('content-length')))
  let received = 0
  try {
    for await (const chunk of body ?? []) {
      check((received += chunk.length))
      yield chunk
    }
  } catch (cause) {
    throw cause instanceof CodedError ? cause : new CodedError('invalid', 'The body was cut short', { cause })
  }
}

export async function jsonBody(request: Request, maxBytes: number): Promise<unknown> {
  // A form on another site cannot send this type.
  const isJson = request.headers.get('content-type')?.startsWith('application/json')
  const body = isJson ? tryParseJson(await text(boundedBody(request, maxBytes))) : undefined
  if (body === undefined) throw new CodedError('invalid', 'The body must be application/json')
  return body
}
