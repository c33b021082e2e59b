// A chat-completions server on loopback that says what it is told to, and records what it is asked.
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { until } from './until.ts'

export interface WireMessage {
  role: string
  content: string | { type: string; text?: string }[] | null
  reasoning_content?: string
  tool_calls?: { id: string; function: { name: string; arguments: string } }[]
}

export interface RecordedRequest {
  body: { model: string; messages: WireMessage[]; tools?: { function: { name: string } }[]; max_tokens?: number }
  headers: IncomingHttpHeaders
  /** When its body had arrived, in milliseconds since 1970. */
  receivedAt: number
  /** The caller hung up before the reply was complete. */
  cancelled: boolean
}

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

export function textOf({ content }: WireMessage): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')
}

export class ScriptedModel {
  /** Every request but those for titles and facts, in order. */
  readonly requests: RecordedRequest[] = []
  /** The requests for facts that follow a compaction, and what they are answered with. */
  readonly extractions: RecordedRequest[] = []
  extracted: Reply = '[]'
  /** Answers when the queue is empty. */
  fallback: (request: RecordedRequest) => Reply = () => 'Done.'
  readonly #queue: Reply[] = []
  readonly #server = createServer((request, response) => {
    this.#handle(request, response).catch(() => response.destroy())
  })
  #toolCalls = 0

  static async start(): Promise<ScriptedModel> {
    const model = new ScriptedModel()
    await once(model.#server.listen(0, '127.0.0.1'), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** Queues replies, one per request. */
  script(...replies: Reply[]): void {
    this.#queue.push(...replies)
  }

  reset(): void {
    this.#queue.length = 0
    this.requests.length = 0
    this.extractions.length = 0
    this.extracted = '[]'
  }

  /** The first request that `action` leads to. */
  async requestAfter(action: () => unknown): Promise<RecordedRequest> {
    const index = this.requests.length
    await action()
    return until(() => this.requests[index])
  }

  close(): void {
    this.#server.close()
    this.#server.closeAllConnections()
  }

  async #handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await readText(incoming)
    const receivedAt = performance.timeOrigin + performance.now()
    const body = JSON.parse(raw) as RecordedRequest['body']
    const request: RecordedRequest = { body, headers: incoming.headers, receivedAt, cancelled: false }
    response.on('close', () => (request.cancelled = !response.writableEnded))
    const isExtraction = body.messages.slice(0, 1).some((system) => textOf(system).startsWith('Extract lasting facts'))
    const aside = isExtraction ? this.extracted : titleFor(body.messages)
    if (isExtraction) this.extractions.push(request)
    if (aside === undefined) this.requests.push(request)
    const steps = [aside ?? this.#queue.shift() ?? this.fallback(request)].flat()
    await this.#play(steps, Math.ceil(Buffer.byteLength(raw) / 4), response)
  }

  async #play(steps: Step[], estimatedPromptTokens: number, response: ServerResponse): Promise<void> {
    const usage = { prompt_tokens: estimatedPromptTokens, completion_tokens: 0 }
    let finishReason = 'stop'
    let toolIndex = 0
    const send = (delta: object, extra?: object): void => {
      if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' })
      const choices = [{ index: 0, delta, finish_reason: extra ? finishReason : null }]
      response.write(
        `data: ${JSON.stringify({ id: 'scripted', object: 'chat.completion.chunk', choices, ...extra })}\n\n`,
      )
    }
    const stream = async (field: string, text: string | string[], delayMs = 0): Promise<void> => {
      for (const word of typeof text === 'string' ? wordsOf(text) : text) {
        if (response.destroyed) return
        send({ [field]: word })
        usage.completion_tokens++
        if (delayMs > 0) await sleep(delayMs)
      }
    }

    for (const step of steps) {
      if (typeof step === 'string') await stream('content', step)
      else if ('text' in step) await stream('content', step.text, step.delayMs)
      else if ('tokens' in step) await stream('content', step.tokens, step.delayMs)
      else if ('thinking' in step) await stream('reasoning_content', step.thinking, step.delayMs)
      else if ('pause' in step) await step.pause
      else if ('promptTokens' in step) usage.prompt_tokens = step.promptTokens
      else if ('finishReason' in step) finishReason = step.finishReason
      else if ('cut' in step) return void response.socket?.end()
      else if ('status' in step) {
        response.writeHead(step.status, { 'content-type': 'application/json', ...step.headers })
        return void response.end(JSON.stringify({ error: { message: step.message } }))
      } else {
        const call = {
          name: step.tool,
          arguments: typeof step.input === 'string' ? step.input : JSON.stringify(step.input),
        }
        send({
          tool_calls: [{ index: toolIndex++, id: `call_${++this.#toolCalls}`, type: 'function', function: call }],
        })
        finishReason = 'tool_calls'
      }
    }
    send({}, { usage })
    response.end('data: [DONE]\n\n')
  }
}

function wordsOf(text: string): string[] {
  return text.match(/\s*(?:\p{Script=Han}{1,2}|[^\s\p{Script=Han}]+)|\s+/gu) ?? []
}

/** The host asks the model to name each conversation. The name is the start of its first message. */
function titleFor([system, user]: WireMessage[]): string | undefined {
  if (!system || !user || !textOf(system).startsWith('Create a concise title')) return undefined
  return /"text":"([^"\\]{1,40})/.exec(textOf(user))?.[1] ?? 'Conversation'
}
