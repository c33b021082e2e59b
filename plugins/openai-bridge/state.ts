// What a paired device follows. The host and the panel fold the same events with the same functions.
import type { Failure } from '../../kit/base/errors.ts'
import { mergeDeltas, type ChatEvent } from '../../kit/chat/events.ts'
import type { Topic } from '../../kit/chat/link/protocol.ts'
import { reduceTranscript } from '../../kit/chat/transcript.ts'
import type { Interaction } from '../../kit/dsh/node/interactions.ts'
import type { ConversationInfo, ConversationSnapshot } from '../../kit/dsh/node/watch-conversation.ts'
import type { Workspace } from '../../kit/dsh/node/workspaces.ts'
import type { Level } from './setup-protocol.ts'

/** The host forgets older turns, so that a late follower's snapshot stays small. A page keeps those that it has seen. */
const KEPT_TURNS = 16

export type PendingInteraction = Interaction & { title: string }

/** All that a device learns of conversations that it has not opened. */
export interface Overview {
  level: Level
  /** Conversations in which this limited device is trusted for now. */
  unlocked: string[]
  hasPush: boolean
  hasSideChats: boolean
  workspaces: Workspace[]
  running: string[]
  pending: PendingInteraction[]
  /** Changes when the list of conversations has. */
  listRevision: number
}

export const overviewTopic: Topic<Overview, Partial<Overview>> = {
  name: 'overview',
  reduce: (state, changes) => ({ ...state, ...changes }),
  merge: (first, second) => ({ ...first, ...second }),
}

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
