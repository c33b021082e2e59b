import type { Exchange } from '../request.ts'
import type { Match, ThreadNode, ThreadTree } from './thread-tree.ts'

/** Where a message goes. */
export interface Route {
  /** The last exchange that the agent has had itself. Without one, the conversation is new. */
  base?: ThreadNode
  /** The first of the exchanges after `base` that the client has undone. With one, the conversation is forked. */
  undone?: ThreadNode
  /** The exchanges after `base` that the agent has to be told about. */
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
    if (!node.turn) continue
    const later = tree.laterThan(node)
    const latest = later.at(-1)
    const undone = latest?.parent === node.id && isKept(latest) ? undefined : later[0]
    // A question and its answer are in one turn, and a conversation cannot be cut in the middle of one.
    if (undone?.turn?.messageId !== node.turn.messageId)
      return { base: node, undone, unseen: history.slice(Math.max(0, length)) }
  }
  return { unseen: history }
}
