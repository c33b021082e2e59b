import type { Ending, Output, ReplyWriter, TextKind } from './wire.ts'

const STOP_REASONS: Record<string, string> = {
  stop: 'end_turn',
  tool_calls: 'tool_use',
  length: 'max_tokens',
  content_filter: 'refusal',
}
const ERROR_TYPES: Record<number, string> = { 401: 'authentication_error', 429: 'rate_limit_error' }

/**
 * A reply as Anthropic Messages events. The host refuses a stream with an event before `message_start`, or a block
 * still open at `message_stop` (packages/llm/llm-deepseek/src/translate.ts @15762ffc).
 */
export class MessageWriter implements ReplyWriter {
  readonly #output: Output
  readonly #model: string
  #hasStarted = false
  #index = -1
  #openBlock: string | undefined

  constructor(output: Output, model: string) {
    this.#output = output
    this.#model = model
  }

  text(kind: TextKind, piece: string): void {
    if (this.#openBlock !== kind) this.#open({ type: kind, [kind]: '' })
    this.#delta({ type: `${kind}_delta`, [kind]: piece })
  }

  toolCall(name: string, json: string): void {
    this.#open({ type: 'tool_use', id: this.#output.newCallId(), name, input: {} })
    this.#delta({ type: 'input_json_delta', partial_json: json })
    this.#close()
  }

  finish({ finishReason, promptTokens, replyTokens }: Ending): void {
    this.#close()
    this.#send('message_delta', {
      delta: { stop_reason: STOP_REASONS[finishReason] ?? finishReason, stop_sequence: null },
      usage: { input_tokens: promptTokens, output_tokens: replyTokens },
    })
    this.#send('message_stop')
  }

  errorBody(status: number, message: string): object {
    const type = ERROR_TYPES[status] ?? (status < 500 ? 'invalid_request_error' : 'api_error')
    return { type: 'error', error: { type, message } }
  }

  #open(block: { type: string } & Record<string, unknown>): void {
    this.#close()
    this.#openBlock = block.type
    this.#send('content_block_start', { index: ++this.#index, content_block: block })
  }

  #delta(delta: object): void {
    this.#send('content_block_delta', { index: this.#index, delta })
  }

  #close(): void {
    if (!this.#openBlock) return
    // Clients send unsigned thinking back as plain text.
    if (this.#openBlock === 'thinking') this.#delta({ type: 'signature_delta', signature: 'scripted' })
    this.#send('content_block_stop', { index: this.#index })
    this.#openBlock = undefined
  }

  #send(type: string, fields?: object): void {
    if (!this.#hasStarted) this.#start()
    this.#output.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}`)
  }

  /** The counts follow at the end, since a later step may set them. */
  #start(): void {
    this.#hasStarted = true
    const message = { id: 'scripted', type: 'message', role: 'assistant', model: this.#model, content: [] }
    const usage = { input_tokens: 0, output_tokens: 0 }
    this.#send('message_start', { message: { ...message, stop_reason: null, stop_sequence: null, usage } })
  }
}
