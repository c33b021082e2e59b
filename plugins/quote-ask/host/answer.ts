import { guardedReadScope } from '../../../kit/contracts/node/guarded-read-scope.ts'
import { modelKey } from '../../../kit/dsh/model-key.ts'
import { CodedError, hasCode, messageOf } from '../../../kit/base/errors.ts'
import { shorten } from '../../../kit/base/text.ts'
import type { TurnOutcome } from '../../../kit/chat/events.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { pickedModel, readConversation, type Conversation } from '../../../kit/dsh/node/conversations.ts'
import { textMessage, toolCallsOf, toolResultMessage, type ToolCall } from '../../../kit/dsh/node/messages.ts'
import { Models } from '../../../kit/dsh/node/models.ts'
import type {
  ModelConfig,
  ModelLimits,
  ModelReply,
  ModelRequest,
  OnDelta,
  RequestHeader,
} from '../../../kit/dsh/node/models.ts'
import { READ_TOOL_NAMES, readToolSchemas, runReadTool } from '../../../kit/dsh/node/read-tools.ts'
import { withRetries } from '../../../kit/dsh/node/retry.ts'
import { MAX_STEPS } from '../limits.ts'
import type { ModelChoice } from '../protocol.ts'
import type { Quote, SideChatEvent } from '../state.ts'
import type { Exchange } from './prompt.ts'
import { composeRequest, type ComposedRequest } from './request.ts'

/** How much of a tool's input and output its card shows. The model gets all of it. */
const CARD_TEXT_LENGTH = 4000

/** When a provider finds a request too long although our estimate did not, the next one is this much of it. */
const SHRINK_AFTER_OVERFLOW = 0.7

export interface AnswerJob {
  conversationId: string
  model?: ModelChoice
  /** Read before each request, so that removing a quote takes effect at once. */
  quotes: () => Quote[]
  earlier: Exchange[]
  /** Its `replies` are filled in. However the answer ends, they can be sent again with a follow-up. */
  current: Exchange
  /** By model: a context window that turned out smaller than the host says. Later answers start from it. */
  learnedWindows: Map<string, number>
  emit: (event: SideChatEvent) => void
  signal: AbortSignal
}

/** Answers one question: asks the model, runs the read-only tools that it calls, and asks again. */
export async function answer(ctx: Context, job: AnswerJob): Promise<TurnOutcome> {
  const models = new Models(ctx)
  const main = await readConversation(ctx, job.conversationId)
  const header = await headerFor(ctx, main, job.model ?? (await pickedModel(ctx, main.id)), models)
  const limits = await models.limits(header.model)

  for (let step = 0; step < MAX_STEPS; step++) {
    const { message, truncated } = await requestThatFits(models, { main, header, limits }, job)
    if (message.parts.length > 0) job.current.replies.push(message)
    const calls = toolCallsOf(message)
    if (calls.length === 0) return { status: truncated ? 'truncated' : 'completed' }
    for (const call of calls) await answerToolCall(ctx, call, main, job)
  }
  throw new CodedError('too-many-steps', `No answer after ${MAX_STEPS} rounds of tool calls`)
}

/** The main conversation's own header wherever it will do, since any change to it forfeits the cached prefix. */
async function headerFor(
  ctx: Context,
  main: Conversation,
  wanted: ModelConfig | undefined,
  models: Models,
): Promise<RequestHeader> {
  const { model = models.defaultModel(), tools = [] } = main.header ?? {}
  const keepsModel =
    !wanted ||
    (modelKey(wanted) === modelKey(model) && [undefined, model.reasoningEffort].includes(wanted.reasoningEffort))
  const hasReadTools = READ_TOOL_NAMES.every((name) => tools.some((tool) => tool.name === name))
  return {
    ...main.header,
    model: keepsModel ? model : wanted,
    tools: hasReadTools ? tools : await readToolSchemas(ctx),
  }
}

/** Sends less each time the provider says that the request is too long, for as long as there is less to send. */
async function requestThatFits(
  models: Models,
  { limits, ...base }: { main: Conversation; header: RequestHeader; limits: ModelLimits },
  job: AnswerJob,
): Promise<ModelReply> {
  const input = { ...base, exchanges: [...job.earlier, job.current], quotes: job.quotes() }
  const compose = (contextWindow?: number): ComposedRequest =>
    composeRequest({ ...input, limits: { ...limits, contextWindow } })
  let window = job.learnedWindows.get(modelKey(base.header.model)) ?? limits.contextWindow
  let composed = compose(window)
  for (;;) {
    job.emit({ type: 'trimmed', messages: composed.trimmedMessages })
    try {
      const reply = await streamReply(models, composed.request, job)
      if (window && window !== limits.contextWindow) job.learnedWindows.set(modelKey(base.header.model), window)
      return reply
    } catch (error) {
      if (!hasCode(error, 'context-overflow')) throw error
      const refusedTokens = composed.tokens
      window = Math.floor(Math.min(refusedTokens, window ?? Infinity) * SHRINK_AFTER_OVERFLOW)
      composed = compose(window)
      if (composed.tokens >= refusedTokens) throw error
    }
  }
}

async function streamReply(models: Models, request: ModelRequest, job: AnswerJob): Promise<ModelReply> {
  const { emit, signal } = job
  let shown = ''
  const onDelta: OnDelta = (delta) => {
    if (delta.type === 'text') shown += delta.text
    emit(delta)
  }
  const attempt = (): Promise<ModelReply> => {
    signal.throwIfAborted()
    emit({ type: 'step-started' })
    return models.request(request, onDelta, signal)
  }
  try {
    return await withRetries(
      models.retryPolicy(request.model),
      attempt,
      (retry) => {
        shown = ''
        emit({ type: 'step-retrying', retry })
      },
      signal,
    )
  } catch (error) {
    // The user has read this much, and a follow-up may refer to it.
    if (shown.trim() !== '') job.current.replies.push(textMessage('assistant', shown))
    throw error
  }
}

/** Never rejects: every call needs a result, even a refused or a stopped one. */
async function answerToolCall(ctx: Context, call: ToolCall, main: Conversation, job: AnswerJob): Promise<void> {
  job.emit({ type: 'tool-started', name: call.name, input: shorten(call.input, CARD_TEXT_LENGTH) })
  let output: string
  let failed = false
  try {
    job.signal.throwIfAborted()
    if (!main.workspace) throw new CodedError('no-workspace', 'This conversation has no workspace')
    output = await runReadTool(ctx, call, await guardedReadScope(ctx, main.workspace, call.name), job.signal)
  } catch (error) {
    output = `${error instanceof CodedError ? 'Refused' : 'Error'}: ${messageOf(error)}`
    failed = true
  }
  job.current.replies.push(toolResultMessage(call.callId, output, failed))
  job.emit({ type: 'tool-ended', output: shorten(output, CARD_TEXT_LENGTH), failed })
}
