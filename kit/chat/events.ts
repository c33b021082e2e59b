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

/** What the user said. `attachments` are ids that the surface gives meaning to. */
export interface Prompt {
  prompt: string
  attachments: string[]
  /** Names a message of a host conversation, here and in the other events. */
  ref?: string
}

/** Something that happened without the user or the model saying it, such as a command's result. */
export interface Note {
  kind: 'command' | 'info' | 'error' | 'compacted'
  text: string
}

/** What happens in a conversation, on any surface. All but `turn-started` apply to the latest turn. */
export type ChatEvent =
  /** `id` orders the turns of a conversation that is loaded in pages. */
  | ({ type: 'turn-started'; id?: number } & Prompt)
  /** The latest turn is answered again from its start. */
  | { type: 'turn-restarted' }
  /** A message joins the running turn. */
  | ({ type: 'prompt' } & Prompt)
  /** A request to the model begins. */
  | { type: 'step-started'; ref?: string }
  /** The request failed and will be repeated, so what it streamed is void. */
  | { type: 'step-retrying'; retry: Retry }
  | { type: 'text' | 'thinking'; text: string }
  /** With a `ref`, `input` is only a summary, and the rest is fetched when the reader unfolds it. */
  | { type: 'tool-started'; name: string; input: string; ref?: string }
  /** Without a `ref`, ends the earliest tool call that is still running. */
  | { type: 'tool-ended'; output: string; failed: boolean; ref?: string }
  | { type: 'turn-ended'; outcome: TurnOutcome }
  /** Between turns, a note is a finished turn of its own, with this `id`. */
  | ({ type: 'note'; id: number } & Note)

type Delta = Extract<ChatEvent, { type: 'text' | 'thinking' }>

/** Joins two deltas of one kind, which keeps a batch of tokens small. Undefined for any other pair of events. */
export function mergeDeltas(first: { type: string }, second: { type: string }): Delta | undefined {
  if (!isDelta(first) || !isDelta(second) || first.type !== second.type) return undefined
  return { type: first.type, text: first.text + second.text }
}

function isDelta(event: { type: string }): event is Delta {
  return event.type === 'text' || event.type === 'thinking'
}
