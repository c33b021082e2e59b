import { tryParseJson } from '../../base/json.ts'
import type { Context } from '../context.ts'
import { agentOf } from './agents.ts'
import { textIn } from './messages.ts'
import { effectOf } from './tool-effects.ts'

export interface TurnSummary {
  /** By the host's editing tools. What a command has changed is not known. */
  filesChanged: number
  lastWords: string
}

/** Of a loaded conversation's latest turn. */
export function summaryOfLastTurn(ctx: Context, conversationId: string): TurnSummary {
  const { events } = agentOf(ctx, conversationId).session
  const turn = events.slice(events.findLastIndex(({ type }) => type === 'turn/start'))
  const written = new Map<string, string>()
  const changed = new Set<string | undefined>()
  let lastWords = ''
  for (const { type, data } of turn) {
    if (type === 'assistant/message') lastWords = textIn(data.message.content) || lastWords
    if (type === 'tool/call' || type === 'tool/code-dispatch') {
      const effect = effectOf(
        data.name,
        typeof data.arguments === 'string' ? tryParseJson(data.arguments) : data.arguments,
      )
      if (effect.kind === 'edit' && type === 'tool/call') written.set(data.callId, effect.path)
      if (effect.kind === 'edit' && type === 'tool/code-dispatch' && !data.isError) changed.add(effect.path)
    }
    const block = type === 'tool/result' ? data.message.content[0] : undefined
    if (block?.type === 'tool-result' && !block.isError) changed.add(written.get(block.toolCallId))
  }
  changed.delete(undefined)
  return { filesChanged: changed.size, lastWords }
}
