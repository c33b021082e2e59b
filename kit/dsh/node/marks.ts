// What we note on a message, in its log. A host that converts a log to its own format refuses all of it for one field
// or kind of source that it does not know. So marks are the tail of a string that it takes as it is. For kit/dsh only.
import { tryParseJson } from '../../base/json.ts'
import type { HostMessage } from './host-types.ts'

export interface Marks {
  sender?: string
  entryPoint?: string
  isLimited?: true
  /** What a note has told the model. */
  record?: unknown
}

const LEAD = '|sidekick|'

export function marksOf(message: HostMessage): Marks {
  const carrier = carrierOf(message)
  const start = carrier.indexOf(LEAD)
  return start < 0 ? {} : (tryParseJson(carrier.slice(start + LEAD.length)) ?? {})
}

export function withMarks(message: HostMessage, marks: Marks): HostMessage {
  const marked = unmarked(carrierOf(message)) + LEAD + JSON.stringify({ ...marksOf(message), ...marks })
  const { source } = message
  return source.kind === 'user' ? { ...message, source: { ...source, rpcId: marked } } : { ...message, id: marked }
}

/** The id that a message had before it was marked. */
export function plainIdOf({ id }: HostMessage): string {
  return unmarked(id)
}

/** A user's message must keep its id, by which its sender finds it again. */
function carrierOf({ id, source }: HostMessage): string {
  return source.kind === 'user' ? (source.rpcId ?? '') : id
}

function unmarked(carrier: string): string {
  return carrier.split(LEAD, 1)[0] ?? ''
}
