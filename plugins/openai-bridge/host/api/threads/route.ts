import type { Exchange } from '../request.ts'
import type { Match, ThreadNode, ThreadTree } from './thread-tree.ts'

/** Where a message goes. */
export interface Route {
  /** The last exchange that the agent has had itself. Without one, the conversation is new. */
  base?: ThreadNode & Required<Pick<ThreadNode, 'turn'>>
  /** The conversation has gone on beyond `base`, by turns that the client has undone. */
  isFork: boolean
  /** The exchanges after `base`, which the agent has to be told about. */
  unseen: Exchange[]
}

/** `isKept` says of a conversation's latest exchange that a second message after its parent does not undo it. */
export function routeOf(
  tree: ThreadTree,
  history: Exchange[],
  match: Match | undefined,
  isKept: (latest: ThreadNode) => boolean,
): Route {
  let length = match?.length ?? 0
  for (let node = match?.node; node; node = tree.parentOf(node), length--) {
    if (!hasTurn(node)) continue
    const latest = tree.latestIn(node.turn.conversationId)
    const isFork = latest !== node && !(latest?.parent === node.id && isKept(latest))
    // A conversation cannot be cut in the middle of a turn.
    if (!isFork || !node.isQuestion) return { base: node, isFork, unseen: history.slice(Math.max(0, length)) }
  }
  return { isFork: false, unseen: history }
}

function hasTurn(node: ThreadNode): node is NonNullable<Route['base']> {
  return node.turn !== undefined
}
