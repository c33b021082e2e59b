// One of the host's conversations, as a page follows it.
import type { Failure } from '../base/errors.ts'
import { mergeDeltas, type ChatEvent } from '../chat/events.ts'
import type { Topic } from '../chat/link/protocol.ts'
import { reduceTranscript } from '../chat/transcript.ts'
import type { ConversationInfo, ConversationSnapshot } from './node/watch-conversation.ts'

/** The host forgets older turns, so that a late follower's snapshot stays small. A page keeps those that it has seen. */
const KEPT_TURNS = 16

export type ConversationState = ConversationSnapshot | { failure: Failure }

export type ConversationEvent =
  | ChatEvent
  | { type: 'replaced'; state: ConversationState }
  | { type: 'info-changed'; changes: Partial<ConversationInfo> }

export const CONVERSATION_TOPIC_PREFIX = 'conversation/'

export function conversationTopic(id: string): Topic<ConversationState, ConversationEvent> {
  return { name: CONVERSATION_TOPIC_PREFIX + id, reduce: reduceConversation, merge }
}

function reduceConversation(state: ConversationState, event: ConversationEvent): ConversationState {
  if (event.type === 'replaced') return event.state
  if ('failure' in state) return state
  if (event.type === 'info-changed') return { ...state, info: { ...state.info, ...event.changes } }
  const transcript = reduceTranscript(state.transcript, event)
  const isTooLong = transcript.length > Math.max(KEPT_TURNS, state.transcript.length)
  return isTooLong ? { ...state, transcript: transcript.slice(1), hasOlder: true } : { ...state, transcript }
}

/** Each change of the queue brings the whole queue, and a reordering makes many. */
function merge(first: ConversationEvent, second: ConversationEvent): ConversationEvent | undefined {
  if (first.type !== 'info-changed' || second.type !== 'info-changed') return mergeDeltas(first, second)
  return { type: 'info-changed', changes: { ...first.changes, ...second.changes } }
}
