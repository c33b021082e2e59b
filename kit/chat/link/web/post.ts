import { CodedError } from '../../../base/errors.ts'
import { tryParseJson } from '../../../base/json.ts'
import type { CallReply } from '../protocol.ts'

export function unreachable(cause?: unknown): CodedError {
  return new CodedError('unreachable', 'DSH cannot be reached', { cause })
}

export function resultOf(reply: CallReply): unknown {
  if (reply.ok) return reply.result
  throw new CodedError(reply.failure.code, reply.failure.message)
}

interface PostOptions {
  signal?: AbortSignal
  /** How long the host may stay silent. An answer that keeps coming can take any time. */
  silenceMs?: number
  headers?: Record<string, string>
}

/** Rejects with the host's own failure, or with `unreachable` or `refused` when the request never got to us. */
export async function post(url: string, body: unknown, { signal, silenceMs, headers }: PostOptions): Promise<unknown> {
  const silence = new AbortController()
  let timer: ReturnType<typeof setTimeout> | undefined
  const wait = (): void => {
    clearTimeout(timer)
    if (silenceMs) timer = setTimeout(() => silence.abort(), silenceMs)
  }
  const transform: TransformerTransformCallback<Uint8Array, Uint8Array> = (chunk, stream) => {
    wait()
    stream.enqueue(chunk)
  }
  let response: Response
  let text: string
  try {
    const content = body instanceof Blob ? body : new Blob([JSON.stringify(body)], { type: 'application/json' })
    wait()
    const limit = AbortSignal.any([silence.signal, signal ?? silence.signal])
    response = await fetch(url, { method: 'POST', body: content, headers, signal: limit })
    text = await new Response(response.body?.pipeThrough(new TransformStream({ transform }))).text()
  } catch (cause) {
    throw unreachable(cause)
  } finally {
    clearTimeout(timer)
  }
  const reply = tryParseJson(text) as CallReply | undefined
  if (reply?.ok === true || reply?.failure) return resultOf(reply)
  // A tunnel or proxy answers so when nothing is behind it.
  if (response.status >= 502) throw unreachable()
  throw new CodedError('refused', `The request was refused with HTTP ${response.status}`)
}
