// A reply in OpenAI's wire format. Clients abort on anything but standard chunks and comments.
import type { ServerResponse } from 'node:http'
import type { Context as RequestContext } from 'hono'
import { streamSSE, type SSEStreamingApi } from 'hono/streaming'
import { nanoid } from 'nanoid'
import type { Failure } from '../../../../kit/base/errors.ts'
import type { TurnOutcome } from '../../../../kit/chat/events.ts'
import { errorBody, errorResponse } from './errors.ts'
import type { Piece, Reply } from './reply.ts'
import type { ChatRequest } from './request.ts'

/** Some proxies give up after 20 seconds of silence. */
const KEEP_ALIVE_MS = 10_000

const STOPPED: Failure = { code: 'turn-stopped', message: 'The turn was stopped before it had finished' }

export async function respond(
  c: RequestContext,
  response: ServerResponse,
  request: ChatRequest,
  reply: Reply,
): Promise<Response> {
  const detach = reply.attach()
  if (response.destroyed) detach()
  else response.on('close', detach).on('finish', () => reply.isDelivered.set(true))
  const head = { id: `chatcmpl-${nanoid()}`, created: Math.floor(Date.now() / 1000), model: request.model }
  if (request.isStreamed) {
    c.header('x-accel-buffering', 'no')
    return streamSSE(c, (stream) => sendChunks(stream, { ...head, object: 'chat.completion.chunk' }, request, reply))
  }

  // Nothing can be sent until the turn has ended.
  response.setTimeout(0)
  const outcome = await reply.read()
  const failure = failureOf(outcome)
  if (failure) return errorResponse(failure, reply.hasRunTools || failure === STOPPED ? 424 : 502)
  const message = {
    role: 'assistant',
    content: reply.whole('text'),
    reasoning_content: reply.whole('thinking') || undefined,
  }
  const choices = [{ index: 0, message, finish_reason: finishReasonOf(outcome) }]
  return c.json({ ...head, object: 'chat.completion', choices, usage: usageOf(reply) })
}

async function sendChunks(
  stream: SSEStreamingApi,
  head: object,
  { includesUsage }: ChatRequest,
  reply: Reply,
): Promise<void> {
  // Writes are queued in order, and one to a client that has gone does nothing.
  const send = (data: object): void => void stream.write(`data: ${JSON.stringify(data)}\n\n`)
  const sendDelta = (delta: object, reason: string | null = null): void =>
    send({ ...head, choices: [{ index: 0, delta, finish_reason: reason }] })
  let heldBack = ''
  const sendPiece = ({ type, text }: Piece): void => {
    if (type === 'text') return sendDelta({ content: text })
    // Chatbox drops reasoning that is only white space.
    heldBack += text
    if (text.trim() === '') return
    sendDelta({ reasoning_content: heldBack })
    heldBack = ''
  }

  sendDelta({ role: 'assistant' })
  const keepAlive = setInterval(() => void stream.write(': keep-alive\n\n'), KEEP_ALIVE_MS).unref()
  const outcome = await reply.read(sendPiece)
  clearInterval(keepAlive)
  const failure = failureOf(outcome)
  if (failure) send(errorBody(failure, 502))
  else sendDelta({}, finishReasonOf(outcome))
  if (includesUsage && !failure) send({ ...head, choices: [], usage: usageOf(reply) })
  await stream.write('data: [DONE]\n\n')
}

function failureOf(outcome: TurnOutcome): Failure | undefined {
  if (outcome.status === 'failed') return outcome.failure
  return outcome.status === 'stopped' ? STOPPED : undefined
}

function finishReasonOf({ status }: TurnOutcome): string {
  return status === 'truncated' ? 'length' : 'stop'
}

function usageOf({ usage: { input, cachedInput, output, thinking } }: Reply): object {
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    prompt_tokens_details: { cached_tokens: cachedInput },
    completion_tokens_details: { reasoning_tokens: thinking },
  }
}
