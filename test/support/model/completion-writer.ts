import type { Ending, Output, ReplyWriter, TextKind } from './wire.ts'

/** A reply as chat-completion chunks. */
export class CompletionWriter implements ReplyWriter {
  readonly #output: Output
  #toolCalls = 0

  constructor(output: Output) {
    this.#output = output
  }

  text(kind: TextKind, piece: string): void {
    this.#send(kind === 'text' ? { content: piece } : { reasoning_content: piece })
  }

  toolCall(name: string, json: string): void {
    const call = { id: this.#output.newCallId(), type: 'function', function: { name, arguments: json } }
    this.#send({ tool_calls: [{ index: this.#toolCalls++, ...call }] })
  }

  finish({ finishReason, promptTokens, replyTokens }: Ending): void {
    this.#send({}, finishReason, { prompt_tokens: promptTokens, completion_tokens: replyTokens })
    this.#output.write('data: [DONE]')
  }

  errorBody(_status: number, message: string): object {
    return { error: { message } }
  }

  #send(delta: object, finishReason: string | null = null, usage?: object): void {
    const choices = [{ index: 0, delta, finish_reason: finishReason }]
    this.#output.write(`data: ${JSON.stringify({ id: 'scripted', object: 'chat.completion.chunk', choices, usage })}`)
  }
}
