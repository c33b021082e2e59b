// A model server on loopback that says what it is told to, and records what it is asked.
// It speaks chat completions and Anthropic Messages, and a test needs to know neither.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readText } from 'node:stream/consumers'
import { textOf, type WireMessage } from './model/chat-body.ts'
import { CompletionWriter } from './model/completion-writer.ts'
import { MessageWriter } from './model/message-writer.ts'
import { record, type RecordedRequest } from './model/record.ts'
import { play, type Reply } from './model/script.ts'
import { wireAt, type Output } from './model/wire.ts'
import { until } from './until.ts'

export { textOf, type WireMessage } from './model/chat-body.ts'
export type { RecordedRequest } from './model/record.ts'
export { gate, type Reply, type Step } from './model/script.ts'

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
    const wire = wireAt(incoming.url)
    // Without a list of models a newer host keeps its own, and without file uploads it sends images inline.
    if (!wire) return void response.writeHead(404).end()
    const request = record(wire, raw, incoming.headers)
    response.on('close', () => (request.cancelled = !response.writableEnded))
    const output: Output = {
      write(event) {
        if (!response.headersSent) response.writeHead(200, { 'content-type': 'text/event-stream' })
        response.write(`${event}\n\n`)
      },
      newCallId: () => `call_${++this.#toolCalls}`,
    }
    const writer = wire === 'messages' ? new MessageWriter(output, request.body.model) : new CompletionWriter(output)
    await play(this.#replyTo(request), writer, response, Math.ceil(request.promptBytes / 4))
  }

  #replyTo(request: RecordedRequest): Reply {
    const { messages } = request.body
    if (messages[0] && textOf(messages[0]).startsWith('Extract lasting facts')) {
      this.extractions.push(request)
      return this.extracted
    }
    const title = titleFor(messages)
    if (title !== undefined) return title
    this.requests.push(request)
    return this.#queue.shift() ?? this.fallback(request)
  }
}

/** The host asks the model to name each conversation. The name is the start of its first message. */
function titleFor([system, user]: WireMessage[]): string | undefined {
  if (!system || !user || !textOf(system).startsWith('Create a concise title')) return undefined
  return /"text":"([^"\\]{1,40})/.exec(textOf(user))?.[1] ?? 'Conversation'
}
