// A client of the OpenAI face, on the official SDK.
import OpenAI from 'openai'
import type { Level } from '../../plugins/openai-bridge/setup-protocol.ts'
import type { Rig } from './rig.ts'
import { until } from './until.ts'

type Message = OpenAI.ChatCompletionMessageParam
type Options = Partial<Omit<OpenAI.ChatCompletionCreateParams, 'stream'>>

/** Messages by turns, beginning with the user's. */
export function dialogue(...texts: string[]): Message[] {
  return texts.map((content, index) => ({ role: index % 2 === 0 ? 'user' : 'assistant', content }))
}

/** A streamed reply, as far as it has come. */
export class Streamed {
  content = ''
  reasoning = ''
  readonly chunks: OpenAI.ChatCompletionChunk[] = []
  /** Resolves to the whole content. */
  readonly done: Promise<string>
  readonly #sdk: OpenAI
  readonly #request = new AbortController()

  constructor(sdk: OpenAI, body: OpenAI.ChatCompletionCreateParamsStreaming) {
    this.#sdk = sdk
    this.done = this.#read(body)
    // A test may look at the failure later, or not care for it.
    this.done.catch(() => undefined)
  }

  async has(text: string): Promise<void> {
    await until(() => this.content.includes(text))
  }

  /** Waits until the response has begun. */
  async begun(): Promise<void> {
    await until(() => this.chunks.length > 0)
  }

  /** Resolves once the bridge knows. Until then, what it writes counts as delivered. */
  async hangUp(): Promise<void> {
    this.#request.abort()
    await this.done.catch(() => undefined)
    // The close has arrived before this request does, so it is read before this is answered.
    await this.#sdk.models.list()
  }

  async #read(body: OpenAI.ChatCompletionCreateParamsStreaming): Promise<string> {
    for await (const chunk of await this.#sdk.chat.completions.create(body, { signal: this.#request.signal })) {
      const delta: { content?: string | null; reasoning_content?: string } = chunk.choices[0]?.delta ?? {}
      this.chunks.push(chunk)
      this.content += delta.content ?? ''
      this.reasoning += delta.reasoning_content ?? ''
    }
    return this.content
  }
}

export class ChatApp {
  readonly key: string
  readonly baseUrl: string
  readonly sdk: OpenAI

  static async withNewKey(rig: Rig, level: Level): Promise<ChatApp> {
    const key = await rig.call<string>('openai-bridge.createKey', { name: 'App', level, isTied: false })
    return new ChatApp(`http://127.0.0.1:${rig.bridgePort}/v1`, key)
  }

  constructor(baseUrl: string, key: string, maxRetries = 0) {
    this.key = key
    this.baseUrl = baseUrl
    this.sdk = new OpenAI({ baseURL: baseUrl, apiKey: key, maxRetries })
  }

  complete(messages: Message[], options?: Options): Promise<OpenAI.ChatCompletion> {
    return this.sdk.chat.completions.create({ model: 'dsh-agent', messages, ...options })
  }

  /** The content of the reply to a dialogue. */
  async ask(...texts: string[]): Promise<string> {
    return (await this.complete(dialogue(...texts))).choices[0]?.message.content ?? ''
  }

  stream(messages: Message[], options?: Options): Streamed {
    return new Streamed(this.sdk, { model: 'dsh-agent', messages, ...options, stream: true })
  }

  /** A request without the SDK. */
  post(body: unknown, { path = '/chat/completions', headers = {} } = {}): Promise<Response> {
    return fetch(this.baseUrl + path, {
      method: 'POST',
      headers: { authorization: `Bearer ${this.key}`, 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
  }
}
