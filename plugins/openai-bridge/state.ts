// What a paired device follows. The host and the panel fold the same events with the same functions.
import type { Interaction } from '../../kit/chat/interactions.ts'
import type { Topic } from '../../kit/chat/link/protocol.ts'
import type { Workspace } from '../../kit/dsh/node/workspaces.ts'
import type { Level } from './setup-protocol.ts'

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
