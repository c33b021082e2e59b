import type { Failure } from '../base/errors.ts'

export type TurnOutcome =
  | { status: 'completed' | 'stopped' }
  /** The model reached its output limit. */
  | { status: 'truncated' }
  | { status: 'failed'; failure: Failure }

export interface Retry {
  attempt: number
  /** Absent when the policy retries for ever. */
  maxAttempts?: number
  failure: Failure
}

/** What happens in a conversation, on any surface. All but `turn-started` apply to the latest turn. */
export type ChatEvent =
  /** `attachments` are ids that the surface gives meaning to. */
  | { type: 'turn-started'; prompt: string; attachments: string[] }
  /** The latest turn is answered again from its start. */
  | { type: 'turn-restarted' }
  /** A request to the model begins. */
  | { type: 'step-started' }
  /** The request failed and will be repeated, so what it streamed is void. */
  | { type: 'step-retrying'; retry: Retry }
  | { type: 'text' | 'thinking'; text: string }
  | { type: 'tool-started'; name: string; input: string }
  /** Ends the earliest tool call that is still running. */
  | { type: 'tool-ended'; output: string; failed: boolean }
  | { type: 'turn-ended'; outcome: TurnOutcome }

type Delta = Extract<ChatEvent, { type: 'text' | 'thinking' }>

/** Joins two deltas of one kind, which keeps a batch of tokens small. Undefined for any other pair of events. */
export function mergeDeltas(first: { type: string }, second: { type: string }): Delta | undefined {
  if (!isDelta(first) || !isDelta(second) || first.type !== second.type) return undefined
  return { type: first.type, text: first.text + second.text }
}

function isDelta(event: { type: string }): event is Delta {
  return event.type === 'text' || event.type === 'thinking'
}
