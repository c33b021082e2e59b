// The steps of a scripted reply, and playing them on either wire.
import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Ending, ReplyWriter, TextKind } from './wire.ts'

export type Step =
  /** Streamed word by word, `delayMs` apart. A plain string is short for `{ text }`. */
  | string
  | { text: string; delayMs?: number }
  /** Text in exactly these pieces. */
  | { tokens: string[]; delayMs?: number }
  | { thinking: string; delayMs?: number }
  | { tool: string; input: unknown }
  /** The stream stays open and silent until this resolves. */
  | { pause: Promise<unknown> }
  | { promptTokens: number }
  /** By its name in chat completions. `length` is the limit of tokens. */
  | { finishReason: string }
  /** The connection breaks. */
  | { cut: true }
  /** An HTTP error. It must be the only step. */
  | { status: number; message: string; headers?: Record<string, string> }

export type Reply = Step | Step[]

/** For a `pause` that the test ends. */
export function gate(): { pause: Promise<void>; open: () => void } {
  let open = (): void => undefined
  const pause = new Promise<void>((resolve) => (open = resolve))
  return { pause, open }
}

export async function play(
  reply: Reply,
  writer: ReplyWriter,
  response: ServerResponse,
  estimatedPromptTokens: number,
): Promise<void> {
  const ending: Ending = { finishReason: 'stop', promptTokens: estimatedPromptTokens, replyTokens: 0 }
  const stream = async (kind: TextKind, pieces: string[], delayMs = 0): Promise<void> => {
    for (const piece of pieces) {
      if (response.destroyed) return
      writer.text(kind, piece)
      ending.replyTokens++
      if (delayMs > 0) await sleep(delayMs)
    }
  }

  for (const step of [reply].flat()) {
    if (typeof step === 'string') await stream('text', wordsOf(step))
    else if ('text' in step) await stream('text', wordsOf(step.text), step.delayMs)
    else if ('tokens' in step) await stream('text', step.tokens, step.delayMs)
    else if ('thinking' in step) await stream('thinking', wordsOf(step.thinking), step.delayMs)
    else if ('pause' in step) await step.pause
    else if ('promptTokens' in step) ending.promptTokens = step.promptTokens
    else if ('finishReason' in step) ending.finishReason = step.finishReason
    else if ('cut' in step) return void response.socket?.end()
    else if ('status' in step) {
      response.writeHead(step.status, { 'content-type': 'application/json', ...step.headers })
      return void response.end(JSON.stringify(writer.errorBody(step.status, step.message)))
    } else {
      writer.toolCall(step.tool, typeof step.input === 'string' ? step.input : JSON.stringify(step.input))
      ending.finishReason = 'tool_calls'
    }
  }
  writer.finish(ending)
  response.end()
}

function wordsOf(text: string): string[] {
  return text.match(/\s*(?:\p{Script=Han}{1,2}|[^\s\p{Script=Han}]+)|\s+/gu) ?? []
}
