import type { ChatEvent, Note, TurnOutcome } from '../../chat/events.ts'
import { replyRef, toolCallRef, userMessageRef } from '../message-ref.ts'
import type { HostEvent, HostEventOf, HostFailure } from './host-types.ts'
import { isReplacement } from './logs.ts'
import { imageIdsIn, textIn, toolResultIn } from './messages.ts'
import { summaryOfCall } from './step-details.ts'

const DELTA_TYPES = { 'text-delta': 'text', 'reasoning-delta': 'thinking' } as const

/**
 * Turns one conversation's log into chat events. A reply comes as its tokens if those were given, and else whole.
 * Tool calls come as summaries, and whole replies without the text of their thinking: both are fetched on demand.
 */
export class ChatEventReader {
  readonly #workspace: string | undefined
  #hasStreamed = false

  constructor(workspace: string | undefined) {
    this.#workspace = workspace
  }

  read(event: HostEvent): ChatEvent[] {
    const note = (kind: Note['kind'], text: string): ChatEvent[] => [{ type: 'note', id: event.seq, kind, text }]
    if (isReplacement(event)) return event.type === 'user/message' ? note('compacted', '') : []
    switch (event.type) {
      case 'turn/start':
        return [{ type: 'turn-started', id: event.seq, prompt: '', attachments: [] }]
      case 'turn/end':
        return [{ type: 'turn-ended', outcome: outcomeOf(event) }]
      case 'user/message': {
        const { source, content } = event.data
        if (source.kind !== 'user') return typeof source.summary === 'string' ? note('info', source.summary) : []
        const ref = userMessageRef(event.seq)
        return [{ type: 'prompt', prompt: textIn(content), attachments: imageIdsIn(content), ref }]
      }
      case 'step/start':
        this.#hasStreamed = false
        return [{ type: 'step-started', ref: replyRef(event.data.turn, event.data.step) }]
      case 'llm/retry': {
        const { retry: attempt, maxRetries: maxAttempts, failure } = event.data
        return [{ type: 'step-retrying', retry: { attempt, maxAttempts, failure: modelFailure(failure) } }]
      }
      case 'assistant/chunk': {
        const { chunk } = event.data
        if (!('text' in chunk) || chunk.text === '') return []
        this.#hasStreamed = true
        return [{ type: DELTA_TYPES[chunk.type], text: chunk.text }]
      }
      case 'assistant/message':
        return this.#hasStreamed ? [] : wholeReply(event)
      case 'tool/call': {
        const { callId, name, arguments: input } = event.data
        return [{ type: 'tool-started', name, input: summaryOfCall(input, this.#workspace), ref: toolCallRef(callId) }]
      }
      case 'tool/result': {
        const result = toolResultIn(event.data.message)
        return result
          ? [{ type: 'tool-ended', output: '', failed: result.failed, ref: toolCallRef(result.callId) }]
          : []
      }
      case 'command/run':
        return note('command', `/${event.data.name}${event.data.args ?? ''}`)
      case 'command/done':
        return event.data.text ? note(event.data.kind === 'error' ? 'error' : 'info', event.data.text) : []
      default:
        return []
    }
  }
}

function wholeReply({ data }: HostEventOf<'assistant/message'>): ChatEvent[] {
  return data.message.content.flatMap((block): ChatEvent[] => {
    if (!('text' in block) || block.text === '') return []
    return [block.type === 'text' ? { type: 'text', text: block.text } : { type: 'thinking', text: '' }]
  })
}

export function outcomeOf({ data: { reason } }: HostEventOf<'turn/end'>): TurnOutcome {
  if (reason.error) return { status: 'failed', failure: modelFailure(reason.error) }
  if (reason.kind === 'max-tokens') return { status: 'truncated' }
  return { status: reason.kind === 'completed' ? 'completed' : 'stopped' }
}

function modelFailure({ message }: HostFailure): { code: string; message: string } {
  return { code: 'model-error', message }
}
