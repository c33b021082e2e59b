import type { ChatEvent, Retry, TurnOutcome } from './events.ts'

export interface ToolBlock {
  type: 'tool'
  name: string
  input: string
  result?: { output: string; failed: boolean }
}

export type Block = { type: 'text' | 'thinking'; text: string } | ToolBlock

export interface Turn {
  prompt: string
  attachments: string[]
  blocks: Block[]
  /** How many blocks came before the request that is now running. */
  settledBlocks: number
  retry?: Retry
  /** Absent while the turn runs. */
  outcome?: TurnOutcome
}

export type Transcript = readonly Turn[]

/** Folds one event in. Turns and blocks that it does not touch keep their identity, so views can skip them. */
export function reduceTranscript(transcript: Transcript, event: ChatEvent): Transcript {
  if (event.type === 'turn-started') return [...transcript, unanswered(event)]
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

function unanswered({ prompt, attachments }: Pick<Turn, 'prompt' | 'attachments'>): Turn {
  return { prompt, attachments, blocks: [], settledBlocks: 0 }
}

function reduceTurn(turn: Turn, event: Exclude<ChatEvent, { type: 'turn-started' }>): Turn {
  switch (event.type) {
    case 'turn-restarted':
      return unanswered(turn)
    case 'step-started':
      return { ...turn, settledBlocks: turn.blocks.length }
    case 'step-retrying':
      return { ...turn, blocks: turn.blocks.slice(0, turn.settledBlocks), retry: event.retry }
    case 'text':
    case 'thinking':
      return { ...turn, blocks: withDelta(turn, event), retry: undefined }
    case 'tool-started': {
      const tool: ToolBlock = { type: 'tool', name: event.name, input: event.input }
      return { ...turn, blocks: [...turn.blocks, tool], retry: undefined }
    }
    case 'tool-ended': {
      const running = turn.blocks.find((block) => block.type === 'tool' && !block.result)
      const result = { output: event.output, failed: event.failed }
      return { ...turn, blocks: turn.blocks.map((block) => (block === running ? { ...block, result } : block)) }
    }
    case 'turn-ended':
      return { ...turn, outcome: event.outcome, retry: undefined }
  }
}

function withDelta({ blocks, settledBlocks }: Turn, delta: Exclude<Block, ToolBlock>): Block[] {
  const last = blocks.length > settledBlocks ? blocks.at(-1) : undefined
  return last?.type === delta.type
    ? blocks.with(-1, { type: delta.type, text: last.text + delta.text })
    : [...blocks, delta]
}
