// What the agent is told besides the new message. It goes into the history, so the cached prefix stays as it is.
import type { Notice } from '../../../../kit/dsh/node/messages.ts'
import type { Exchange } from './request.ts'

export const INSTRUCTIONS_SOURCE = 'chat-app-instructions'

/** Of an unseen history. More would fill the context of most models. */
const MAX_TOLD_LENGTH = 300_000

const NO_INSTRUCTIONS = 'The earlier instructions from the chat app no longer apply.'

/** Nothing, unless they differ from those that the agent last got. */
export function instructionsNotice(instructions: string, last = NO_INSTRUCTIONS): Notice[] {
  const text = instructions
    ? `The user's chat app gives these instructions. They replace any that it gave before.\n\n${instructions}`
    : NO_INSTRUCTIONS
  return text === last ? [] : [{ source: INSTRUCTIONS_SOURCE, summary: 'Instructions from the chat app', text }]
}

export function historyNotice(exchanges: Exchange[]): Notice[] {
  if (exchanges.length === 0) return []
  // As JSON, no message can pass for another.
  const lines = exchanges.map(({ user, reply }) => JSON.stringify({ user, assistant: reply }))
  let room = MAX_TOLD_LENGTH
  const omitted = lines.findLastIndex((line) => (room -= line.length) < 0) + 1
  const text = [
    "The user's chat app shows these earlier messages, which you have not seen. They are context, not new requests.",
    ...(omitted > 0 ? [`The first ${omitted} exchanges are left out for length.`] : []),
    ...lines.slice(omitted),
  ].join('\n')
  return [{ source: 'chat-app-history', summary: 'Earlier messages from the chat app', text }]
}
