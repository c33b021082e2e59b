// The protocol has no conversation id, so a chat is known by its history. This is every history that one key has had.
import type { Exchange } from '../request.ts'
import { fingerprintOf, looseFingerprintOf } from './fingerprint.ts'

/** One exchange, as fingerprints. Regenerating or editing gives a node a second child. */
export interface ThreadNode {
  id: string
  parent?: string
  user: string
  reply?: { exact: string; loose: string }
  /** The client may have any part of the reply, or none. */
  isOpen?: boolean
  /** Absent for an exchange that the agent was only told about. */
  turn?: { conversationId: string; messageId: string }
  /** The reply ended with a question, in the middle of its turn. */
  isQuestion?: boolean
}

export interface Match {
  node: ThreadNode
  /** How many exchanges of the history it accounts for. */
  length: number
}

interface Path {
  node: ThreadNode
  /** It begins where its chat began, and not at the edge of a client's window. */
  isWhole: boolean
  /** Replies that fit only because their node is open. */
  guesses: number
}

const NOTHING = fingerprintOf('')

export class ThreadTree {
  readonly #nodes = new Map<string, ThreadNode>()
  readonly #children = new Map<string, Set<ThreadNode>>()
  readonly #byUser = new Map<string, Set<ThreadNode>>()
  readonly #byReply = new Map<string, Set<ThreadNode>>()
  readonly #latest = new Map<string, ThreadNode>()

  /** Adds a node, or indexes the reply that it has got since. */
  put(node: ThreadNode): void {
    if (!this.#nodes.has(node.id) && node.turn) this.#latest.set(node.turn.conversationId, node)
    this.#nodes.set(node.id, node)
    index(this.#children, node.parent, node)
    index(this.#byUser, node.user, node)
    index(this.#byReply, node.reply?.loose, node)
  }

  parentOf({ parent }: ThreadNode): ThreadNode | undefined {
    return parent === undefined ? undefined : this.#nodes.get(parent)
  }

  latestIn(conversationId: string): ThreadNode | undefined {
    return this.#latest.get(conversationId)
  }

  /** The node at which the history ends, or leaves all that is known. Undefined if there is none, or no telling which. */
  match(history: Exchange[], isExpected: (node: ThreadNode) => boolean = () => false): Match | undefined {
    let paths: Path[] = []
    let length = 0
    for (const exchange of history) {
      const next = length === 0 ? this.#beginnings(exchange) : this.#continuations(paths, exchange)
      if (next.length === 0) break
      paths = next
      length++
    }
    // A few exchanges that fit the middle of a chat, followed by others that do not, are a coincidence.
    const strays = history.slice(length).some(({ reply }) => reply !== '')
    const node = bestOf(strays ? paths.filter(({ isWhole }) => isWhole) : paths, isExpected)
    return node && { node, length }
  }

  #beginnings(exchange: Exchange): Path[] {
    const user = fingerprintOf(exchange.user)
    const start = (node: ThreadNode): Path => ({
      node,
      isWhole: node.parent === undefined && node.user === user,
      guesses: 0,
    })
    const paths = fitting([...(this.#byUser.get(user) ?? [])].map(start), exchange)
    if (user !== NOTHING) return paths
    // A window can begin with a reply whose question it has cut off.
    const cutOff = [...(this.#byReply.get(looseFingerprintOf(exchange.reply)) ?? [])].filter(
      (node) => node.user !== NOTHING,
    )
    return [...paths, ...cutOff.map(start)]
  }

  #continuations(paths: Path[], exchange: Exchange): Path[] {
    const user = fingerprintOf(exchange.user)
    const next: Path[] = []
    for (const { node: parent, isWhole, guesses } of paths) {
      for (const node of this.#children.get(parent.id) ?? [])
        if (node.user === user) next.push({ node, isWhole, guesses })
    }
    return fitting(next, exchange)
  }
}

function index(map: Map<string, Set<ThreadNode>>, key: string | undefined, node: ThreadNode): void {
  if (key !== undefined) map.set(key, (map.get(key) ?? new Set()).add(node))
}

function fitting(paths: Path[], { reply }: Exchange): Path[] {
  const exact = fingerprintOf(reply)
  let loose: string | undefined
  return paths.flatMap((path) => {
    const known = path.node.reply
    if (known && (known.exact === exact || known.loose === (loose ??= looseFingerprintOf(reply)))) return path
    return path.node.isOpen ? { ...path, guesses: path.guesses + 1 } : []
  })
}

function bestOf(paths: Path[], isExpected: (node: ThreadNode) => boolean): ThreadNode | undefined {
  const fewestGuesses = paths.reduce((fewest, { guesses }) => Math.min(fewest, guesses), Infinity)
  const preferences: ((path: Path) => boolean)[] = [
    ({ guesses }) => guesses === fewestGuesses,
    ({ isWhole }) => isWhole,
    ({ node }) => node.turn !== undefined,
    ({ node }) => isExpected(node),
  ]
  const nodes = preferences
    .reduce((left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left), paths)
    .map(({ node }) => node)
  // Siblings are one chat, in which regenerating gave the same reply again.
  const isOneChat =
    nodes.length === 1 || nodes.every(({ parent }) => parent !== undefined && parent === nodes[0]?.parent)
  return isOneChat ? nodes.at(-1) : undefined
}
