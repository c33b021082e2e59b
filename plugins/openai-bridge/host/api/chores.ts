// Requests that a chat app makes by itself, for a title, tags or follow-up questions. They must not reach the agent.
import { toFailure } from '../../../../kit/base/errors.ts'
import { textMessage } from '../../../../kit/dsh/node/messages.ts'
import { Models } from '../../../../kit/dsh/node/models.ts'
import { AGENT_MODEL } from '../../constants.ts'
import { startingModel } from '../begin-conversation.ts'
import type { Bridge } from '../bridge.ts'
import { withEffort } from './effort.ts'
import { Reply } from './reply.ts'
import { unsupported, type ChatRequest } from './request.ts'

/** The beginning of each app's stock prompt, in its system text or in its last message. */
const SIGNS: Record<string, { instructions?: RegExp; text?: RegExp }> = {
  Chatbox: {
    text: /^(Based on the chat history, give this conversation a name|Provide a detailed summary for continuing this conversation)\./,
  },
  'Cherry Studio': { instructions: /^(Summarize the conversation into a title in |总结给出的会话，将其总结为)/ },
  LobeChat: {
    instructions:
      /^(You are a professional conversation summarizer\. Generate a concise title|你是一名擅长会话的助理，你需要将用户的会话总结)/,
  },
  // Its prompt for answering from documents begins the same way, but does not end with the chat.
  'Open WebUI': {
    instructions: /^Available Tools: /,
    text: /^### Task:\s(You are an autocompletion system|[^]*<\/chat_history>$)/,
  },
}

export function isChore({ instructions, text }: Pick<ChatRequest, 'instructions' | 'text'>): boolean {
  return Object.values(SIGNS).some((sign) => sign.instructions?.test(instructions) || sign.text?.test(text.trim()))
}

/** From the model alone, with no conversation and no tools. */
export async function answerPlainly(bridge: Bridge, request: ChatRequest): Promise<Reply> {
  const { instructions, history, text, format, effort = 'none' } = request
  if (request.images.length > 0) throw unsupported('An image for the plain model', `send it to ${AGENT_MODEL}`)
  const models = new Models(bridge.ctx)
  const model = await withEffort(bridge.ctx, await startingModel(bridge), effort)
  const wantsJson = format && `Answer with JSON and nothing else, in this format: ${JSON.stringify(format)}`
  const system = [instructions, wantsJson].filter(Boolean).join('\n\n') || undefined
  const messages = [...history, { user: text, reply: '' }].flatMap(({ user, reply }) => [
    ...(user ? [textMessage('user', user)] : []),
    ...(reply ? [textMessage('assistant', reply)] : []),
  ])
  const cancelled = new AbortController()
  const reply = new Reply(() => cancelled.abort())
  models
    .request({ model, system, tools: [], messages }, (delta) => reply.add(delta.type, delta.text), cancelled.signal)
    .then(
      ({ truncated, usage }) => {
        if (usage) reply.count(usage)
        reply.end({ status: truncated ? 'truncated' : 'completed' })
      },
      (error: unknown) => reply.end({ status: 'failed', failure: toFailure(error) }),
    )
  return reply
}
