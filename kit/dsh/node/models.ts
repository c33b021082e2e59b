import { CodedError, messageOf } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import type {
  HostBlock,
  HostCallConfig,
  HostChunk,
  HostFailure,
  HostMessage,
  HostToolSchema,
  HostUsage,
} from './host-types.ts'
import { blankSession } from './logs.ts'
import { fromHostMessage, hasFormat4, toHostMessage, type Message } from './messages.ts'

export const MODEL_SERVICES = ['llm', 'agentDefaultModel', 'sessions']

export type ToolSchema = HostToolSchema

/** One read from a conversation carries its other options too, such as the reasoning effort. Pass it on whole. */
export type ModelConfig = HostCallConfig

/** Everything in a request that comes before its messages. */
export interface RequestHeader {
  model: ModelConfig
  system?: string
  tools: ToolSchema[]
  /** The host's own form, as on a message. It is not used for a `system` or `tools` that has been replaced. */
  original?: { system?: string; prompt?: HostMessage; tools: ToolSchema[]; toolHistory: unknown }
}

export interface ModelRequest extends RequestHeader {
  messages: Message[]
  /** Providers that route by conversation then pick the machine that has its prefix cached. */
  conversationId?: string
}

/** In tokens. `cachedInput` is part of `input`, and `thinking` of `output`. */
export type Usage = Record<'input' | 'cachedInput' | 'output' | 'thinking', number>

export interface ModelReply {
  message: Message
  /** The model reached its output limit. */
  truncated: boolean
  usage?: Usage
}

export type OnDelta = (delta: { type: 'text' | 'thinking'; text: string }) => void

export interface ModelListing {
  provider: string
  providerName: string
  model: string
  name: string
}

export interface ReasoningEfforts {
  efforts: { id: string; name: string }[]
  defaultEffort?: string
}

export interface ModelLimits {
  contextWindow?: number
  defaultMaxTokens?: number
  acceptsImages: boolean
}

export interface RetryPolicy {
  /** Absent when every error is retried for ever. */
  limit?: { maxRetries: number; codes: readonly string[] }
  initialDelayMs: number
  maxDelayMs: number
  jitterRatio: number
}

export class ModelError extends CodedError {
  /** The host's class of error, which is what a retry policy lists. */
  readonly kind: string
  readonly retryAfterMs?: number

  constructor({ code, message, providerRetryAfterMs }: HostFailure) {
    super(code === 'CONTEXT_WINDOW_EXCEEDED' ? 'context-overflow' : 'model-error', message)
    this.kind = code
    this.retryAfterMs = providerRetryAfterMs
  }
}

type HostRetryPolicy = Omit<RetryPolicy, 'limit'> &
  ({ mode: 'always' } | { mode: 'normal'; maxRetries: number; retryableCodes: string[] })

interface HostModelInfo {
  context?: { contextWindow: number }
  defaultMaxTokens?: number
  inputModalities?: string[]
  reasoning?: ReasoningEfforts
}

interface Llm {
  listProviders(): { id: string; name: string }[]
  listModels(provider: string): Promise<{ id: string; name: string }[]>
  resolveModelInfo(provider: string, model: string): Promise<HostModelInfo>
  resolveCallConfig(config: HostCallConfig): Promise<HostCallConfig>
  providerRetryPolicy(provider: string): HostRetryPolicy
  stream(request: object): AsyncIterable<HostChunk>
}

/** The host's models, called directly: no session, no log, no change to anyone's selection. */
export class Models {
  readonly #ctx: Context

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  get #llm(): Llm {
    return this.#ctx.get('llm') as Llm
  }

  defaultModel(): ModelConfig {
    return (this.#ctx.get('agentDefaultModel') as { currentSelection(): ModelConfig }).currentSelection()
  }

  /** A provider whose catalogue fails to load is left out, so that the others can still be chosen. */
  async list(): Promise<ModelListing[]> {
    const catalogues = await Promise.allSettled(
      this.#llm.listProviders().map(async ({ id: provider, name: providerName }) => {
        const models = await this.#llm.listModels(provider)
        return models.map(({ id: model, name }) => ({ provider, providerName, model, name }))
      }),
    )
    return catalogues.flatMap((catalogue) => (catalogue.status === 'fulfilled' ? catalogue.value : []))
  }

  async limits({ provider, model }: ModelConfig): Promise<ModelLimits> {
    const { context, defaultMaxTokens, inputModalities } = await this.#llm.resolveModelInfo(provider, model)
    const acceptsImages = inputModalities?.includes('image') ?? true
    return { contextWindow: context?.contextWindow, defaultMaxTokens, acceptsImages }
  }

  async reasoning({ provider, model }: ModelConfig): Promise<ReasoningEfforts> {
    const { efforts = [], defaultEffort } = (await this.#llm.resolveModelInfo(provider, model)).reasoning ?? {}
    return { efforts: efforts.map(({ id, name }) => ({ id, name })), defaultEffort }
  }

  /** The choice with its effort filled in. Throws `model-unavailable` for one that the host cannot run. */
  async resolve(choice: ModelConfig): Promise<ModelConfig> {
    try {
      return choiceIn(await this.#llm.resolveCallConfig(choice))
    } catch (cause) {
      throw new CodedError('model-unavailable', messageOf(cause), { cause })
    }
  }

  retryPolicy({ provider }: ModelConfig): RetryPolicy {
    const policy = this.#llm.providerRetryPolicy(provider)
    return policy.mode === 'always'
      ? policy
      : { ...policy, limit: { maxRetries: policy.maxRetries, codes: policy.retryableCodes } }
  }

  /** One attempt. Rejects with a `ModelError`, or with the signal's reason. */
  async request(request: ModelRequest, onDelta: OnDelta, signal: AbortSignal): Promise<ModelReply> {
    const { model, system, tools, original, conversationId } = request
    const hasToolRole = hasFormat4(blankSession(this.#ctx))
    const messages = request.messages.map((message) => toHostMessage(message, model, hasToolRole))
    const prompt = original?.system === system ? original?.prompt : undefined
    const blocks: HostBlock[] = []
    let usage: Usage | undefined
    for await (const chunk of this.#llm.stream({
      ...model,
      ...(prompt ? { messages: [prompt, ...messages] } : { system, messages }),
      tools,
      toolHistory: original?.tools === tools ? original.toolHistory : undefined,
      sessionId: conversationId,
      signal,
    })) {
      signal.throwIfAborted()
      if ('text' in chunk && chunk.text !== '') {
        onDelta({ type: chunk.type === 'text-delta' ? 'text' : 'thinking', text: chunk.text })
      }
      if (chunk.type === 'block-end') blocks[chunk.index] = chunk.block
      if (chunk.type === 'usage') usage = usageOf(chunk.usage)
      if (chunk.type === 'finish') return { ...replyOf(Object.values(blocks), chunk, model), usage }
    }
    throw new ModelError({ code: 'TRANSPORT', message: 'The reply ended before it was complete' })
  }
}

/** What a user picks, without a request's other options. */
export function choiceIn({ provider, model, reasoningEffort }: ModelConfig): ModelConfig {
  return { provider, model, ...(reasoningEffort && { reasoningEffort }) }
}

/** For kit/dsh only. */
export function usageOf(usage: HostUsage): Usage {
  const { inputTokens, outputTokens: output, cacheReadTokens = 0, cacheWriteTokens = 0, reasoningTokens = 0 } = usage
  return {
    input: inputTokens + cacheReadTokens + cacheWriteTokens,
    cachedInput: cacheReadTokens,
    output,
    thinking: reasoningTokens,
  }
}

function replyOf(blocks: HostBlock[], finish: HostChunk & { type: 'finish' }, model: ModelConfig): ModelReply {
  if (finish.reason.failure) throw new ModelError(finish.reason.failure)
  const truncated = finish.reason.kind === 'max-tokens'
  // A tool call that the output limit cut short is not safe to run, and replay data would still describe it.
  const content = truncated ? blocks.filter((block) => block.type !== 'tool-call') : blocks
  const replayState = content.length === blocks.length ? finish.replayState : undefined
  const blank = toHostMessage({ role: 'assistant', parts: [] }, model)
  const message: HostMessage = { ...blank, content, source: { ...blank.source, replayState } }
  return { message: fromHostMessage(message), truncated }
}
