import type { ChatEvent, Note, Prompt, Retry, TurnOutcome } from './events.ts'

export interface TextBlock {
  type: 'text' | 'thinking'
  /** Empty for earlier thinking, which is fetched by its `ref` when the reader unfolds it. */
  text: string
  ref?: string
}

export interface ToolBlock {
  type: 'tool'
  name: string
  input: string
  ref?: string
  result?: { output: string; failed: boolean }
}

export type Block = TextBlock | ToolBlock | ({ type: 'prompt' } & Prompt) | ({ type: 'note' } & Note)

/** Its own prompt is empty where the user's messages come as blocks, or where no message began it. */
export interface Turn extends Prompt {
  id?: number
  blocks: Block[]
  /** How many blocks came before the request that is now running. */
  settledBlocks: number
  stepRef?: string
  retry?: Retry
  /** Absent while the turn runs. */
  outcome?: TurnOutcome
}

export type Transcript = readonly Turn[]

/** Folds one event in. Turns and blocks that it does not touch keep their identity, so views can skip them. */
export function reduceTranscript(transcript: Transcript, event: ChatEvent): Transcript {
  if (event.type === 'turn-started') return [...transcript, unanswered(event)]
  if (event.type === 'note' && !isRunning(transcript)) {
    const blank = unanswered({ id: event.id, prompt: '', attachments: [] })
    return [...transcript, { ...reduceTurn(blank, event), outcome: { status: 'completed' } }]
  }
  const latest = transcript.at(-1)
  return latest ? transcript.with(-1, reduceTurn(latest, event)) : transcript
}

export function isRunning(transcript: Transcript): boolean {
  return transcript.length > 0 && transcript.at(-1)?.outcome === undefined
}

/** What the model said in a turn, without its thinking and tool calls. */
export function answerOf(turn: Turn): string {
  return turn.blocks.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n\n')
}

function unanswered({ id, prompt, attachments }: Prompt & { id?: number }): Turn {
  return { id, prompt, attachments, blocks: [], settledBlocks: 0 }
}

function reduceTurn(turn: Turn, event: Exclude<ChatEvent, { type: 'turn-started' }>): Turn {
  switch (event.type) {
    case 'turn-restarted':
      return unanswered(turn)
    case 'prompt':
      return withAside(turn, event)
    case 'note':
      return withAside(turn, { type: 'note', kind: event.kind, text: event.text })
    case 'step-started':
      return { ...turn, settledBlocks: turn.blocks.length, stepRef: event.ref }
    case 'step-retrying':
      return { ...turn, blocks: turn.blocks.slice(0, turn.settledBlocks), retry: event.retry }
    case 'text':
    case 'thinking':
      return { ...turn, blocks: withDelta(turn, event), retry: undefined }
    case 'tool-started':
      return { ...turn, blocks: [...turn.blocks, { ...event, type: 'tool' }], retry: undefined }
    case 'tool-ended': {
      const running = turn.blocks.find((block) => block.type === 'tool' && !block.result && block.ref === event.ref)
      const result = { output: event.output, failed: event.failed }
      return { ...turn, blocks: turn.blocks.map((block) => (block === running ? { ...block, result } : block)) }
    }
    case 'turn-ended':
      return { ...turn, outcome: event.outcome, retry: undefined }
  }
}

/** Goes before the text that is streaming, so that it neither splits a sentence nor is lost in a retry. */
function withAside(turn: Turn, aside: Block): Turn {
  const isStreaming = turn.blocks.slice(turn.settledBlocks).every((block) => block.type !== 'tool')
  const index = isStreaming && aside.type === 'note' ? turn.settledBlocks : turn.blocks.length
  return { ...turn, blocks: turn.blocks.toSpliced(index, 0, aside), settledBlocks: index + 1 }
}

function withDelta({ blocks, settledBlocks, stepRef }: Turn, delta: TextBlock): Block[] {
  const last = blocks.length > settledBlocks ? blocks.at(-1) : undefined
  return last?.type === delta.type
    ? blocks.with(-1, { ...last, text: last.text + delta.text })
    : [...blocks, { ...delta, ref: stepRef }]
}
