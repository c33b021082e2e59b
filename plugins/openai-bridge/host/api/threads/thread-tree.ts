// The protocol has no conversation id, so a chat is known by its history. This is every history that one key has had.
import type { Exchange } from '../request.ts'
import { fingerprintOf, looseFingerprintOf, openingFingerprintOf } from './fingerprint.ts'

/** One exchange, as fingerprints. Regenerating or editing gives a node a second child. */
export interface ThreadNode {
  id: string
  parent?: string
  user: string
  userLength: number
  reply?: { exact: string; loose: string; opening: string }
  /** The client may have only the beginning of the reply, or none of it. */
  isOpen?: boolean
  /** Absent for an exchange that the agent was only told about. */
  turn?: { conversationId: string; messageId: string }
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

/** Some apps wrap a message in search results or documents, and keep only what the user wrote in the history. */
const MIN_WRAPPING_LENGTH = 100

export class ThreadTree {
  readonly #nodes = new Map<string, ThreadNode>()
  readonly #children = new Map<string, Set<ThreadNode>>()
  readonly #byUser = new Map<string, Set<ThreadNode>>()
  readonly #byReply = new Map<string, Set<ThreadNode>>()
  readonly #byConversation = new Map<string, Set<ThreadNode>>()

  get size(): number {
    return this.#nodes.size
  }

  /** Adds a node, or indexes the reply that it has got since. */
  put(node: ThreadNode): void {
    this.#nodes.set(node.id, node)
    index(this.#byConversation, node.turn?.conversationId, node)
    index(this.#children, node.parent, node)
    index(this.#byUser, node.user, node)
    index(this.#byReply, node.reply?.loose, node)
  }

  parentOf({ parent }: ThreadNode): ThreadNode | undefined {
    return parent === undefined ? undefined : this.#nodes.get(parent)
  }

  /** The exchanges that its conversation has had since. */
  laterThan(node: ThreadNode): ThreadNode[] {
    const all = [...(this.#byConversation.get(node.turn?.conversationId ?? '') ?? [])]
    return all.slice(all.indexOf(node) + 1).filter(({ turn }) => turn)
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
    const node = bestOf(strays ? paths.filter(({ isWhole, node }) => isWhole && node.reply) : paths, isExpected)
    return node && { node, length }
  }

  #beginnings(exchange: Exchange): Path[] {
    const user = fingerprintOf(exchange.user)
    const start = (node: ThreadNode): Path => ({
      node,
      isWhole: node.parent === undefined && (user !== NOTHING || node.user === NOTHING),
      guesses: 0,
    })
    const paths = fitting([...(this.#byUser.get(user) ?? [])].map(start), exchange)
    if (user !== NOTHING && paths.length > 0) return paths
    const answeredSo = [...(this.#byReply.get(looseFingerprintOf(exchange.reply)) ?? [])]
    // A window can begin with a reply whose question it has cut off.
    const others = answeredSo.filter((node) => (user === NOTHING ? node.user !== NOTHING : mayWrap(node, exchange)))
    return [...paths, ...others.map(start)]
  }

  #continuations(paths: Path[], exchange: Exchange): Path[] {
    const user = fingerprintOf(exchange.user)
    const next: Path[] = []
    for (const { node: parent, isWhole, guesses } of paths) {
      for (const node of this.#children.get(parent.id) ?? [])
        if (node.user === user || mayWrap(node, exchange)) next.push({ node, isWhole, guesses })
    }
    return fitting(next, exchange)
  }
}

function index(map: Map<string, Set<ThreadNode>>, key: string | undefined, node: ThreadNode): void {
  if (key !== undefined) map.set(key, (map.get(key) ?? new Set()).add(node))
}

function mayWrap(node: ThreadNode, { user, reply }: Exchange): boolean {
  return reply !== '' && !node.isOpen && node.userLength >= user.length + MIN_WRAPPING_LENGTH
}

function fitting(paths: Path[], { reply }: Exchange): Path[] {
  const exact = fingerprintOf(reply)
  let loose: string | undefined
  return paths.flatMap((path) => {
    const known = path.node.reply
    if (known && (known.exact === exact || known.loose === (loose ??= looseFingerprintOf(reply)))) return path
    const mayBeCut = path.node.isOpen && (!known || [NOTHING, known.opening].includes(openingFingerprintOf(reply)))
    return mayBeCut ? { ...path, guesses: path.guesses + 1 } : []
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
