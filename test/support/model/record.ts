import type { IncomingHttpHeaders } from 'node:http'
import type { ChatBody } from './chat-body.ts'
import { chatBodyOf, type MessagesBody } from './messages-body.ts'
import type { Wire } from './wire.ts'

export interface RecordedRequest {
  wire: Wire
  body: ChatBody
  /** The key is in `authorization` on both wires. */
  headers: IncomingHttpHeaders
  /** The size of what the model reads. */
  promptBytes: number
  /** When its body had arrived, in milliseconds since 1970. */
  receivedAt: number
  /** The caller hung up before the reply was complete. */
  cancelled: boolean
}

export function record(wire: Wire, raw: string, headers: IncomingHttpHeaders): RecordedRequest {
  const receivedAt = performance.timeOrigin + performance.now()
  const fields = Object.entries(JSON.parse(raw) as Record<string, unknown>)
  // Newer hosts send their log and their list of plugins along, in fields that the model does not read.
  const prompt = fields.filter(([name]) => !name.startsWith('dsh_'))
  const sent: unknown = Object.fromEntries(prompt)
  const key = headers['x-api-key']
  return {
    wire,
    body: wire === 'messages' ? chatBodyOf(sent as MessagesBody) : (sent as ChatBody),
    headers: key ? { authorization: `Bearer ${String(key)}`, ...headers } : headers,
    promptBytes: Buffer.byteLength(prompt.length < fields.length ? JSON.stringify(sent) : raw),
    receivedAt,
    cancelled: false,
  }
}
