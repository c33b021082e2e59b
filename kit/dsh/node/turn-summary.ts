import type { Context } from '../context.ts'
import { agentOf } from './agents.ts'
import type { HostEvent } from './host-types.ts'
import { callIn, eventsOf } from './logs.ts'
import { textIn, toolResultIn } from './messages.ts'
import { effectOf } from './tool-effects.ts'

export interface TurnSummary {
  /** By the host's editing tools. What a command has changed is not known. */
  filesChanged: number
  lastWords: string
}

/** Of a loaded conversation's latest turn. */
export function summaryOfLastTurn(ctx: Context, conversationId: string): TurnSummary {
  const events = eventsOf(agentOf(ctx, conversationId).session)
  const turn = events.slice(events.findLastIndex(({ type }) => type === 'turn/start'))
  const written = new Map<string, string[]>()
  const changed = new Set<string>()
  let lastWords = ''
  for (const event of turn) {
    const { type, data } = event
    if (type === 'assistant/message') lastWords = textIn(data.message.content) || lastWords
    const call = callIn(event)
    const effect = call && effectOf(call.name, call.input())
    if (call && effect?.kind === 'edit') written.set(call.callId, effect.paths)
    const result = endOfCall(event)
    if (result && !result.failed) written.get(result.callId)?.forEach((path) => changed.add(path))
  }
  return { filesChanged: changed.size, lastWords }
}

function endOfCall({ type, data }: HostEvent): { callId: string; failed: boolean } | undefined {
  if (type === 'tool/result') return toolResultIn(data.message)
  const isSubCall = type === 'tool/code-dispatch' || type === 'tool/ptc-dispatch'
  return isSubCall ? { callId: data.subCallId, failed: data.isError } : undefined
}
