import { appendFile, mkdir, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { nanoid } from 'nanoid'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { isObject, tryParseJson } from '../../../../../kit/base/json.ts'
import { Serial } from '../../../../../kit/base/serial.ts'
import { unreadable } from '../../../../../kit/store/file-faults.ts'
import { readText } from '../../../../../kit/store/text-file.ts'
import { report } from '../../log.ts'
import type { Exchange } from '../request.ts'
import { fingerprintOf, looseFingerprintOf, openingFingerprintOf } from './fingerprint.ts'
import { ThreadTree, type ThreadNode } from './thread-tree.ts'

const VERSION = 1
/** Of one key. That many fit into the largest file that is read. */
const MAX_EXCHANGES = 200_000
const MAX_FILE_BYTES = 256 * 1024 * 1024

const fileOf = (folder: string, keyId: string): string => join(folder, 'threads', `${keyId}.jsonl`)

export function forgetThreads(folder: string, keyId: string): Promise<void> {
  return rm(fileOf(folder, keyId), { force: true })
}

/** One key's tree of histories, on disk as a line for each change. It holds fingerprints and ids, and no text. */
export class Threads {
  readonly tree = new ThreadTree()
  readonly #file: string
  readonly #writes = new Serial()
  #isClosed = false

  static async open(folder: string, keyId: string): Promise<Threads> {
    const threads = new Threads(fileOf(folder, keyId))
    // The app is told the file's name, and not where this machine keeps it.
    const nodes = await readText(threads.#file, MAX_FILE_BYTES)
      .then(nodesIn)
      .catch(unreadable(`${keyId}.jsonl`))
    for (const node of nodes) threads.tree.put(node)
    return threads
  }

  private constructor(file: string) {
    this.#file = file
  }

  /** Adds what the agent was told about, then the message that it is answering. Returns the node of that. */
  add(parent: ThreadNode | undefined, told: Exchange[], text: string, turn: ThreadNode['turn']): ThreadNode {
    const nodes: ThreadNode[] = []
    const link = (user: string, rest: Partial<ThreadNode>): ThreadNode => {
      const node = {
        id: nanoid(10),
        parent: (nodes.at(-1) ?? parent)?.id,
        user: fingerprintOf(user),
        userLength: user.length,
        ...rest,
      }
      nodes.push(node)
      return node
    }
    for (const { user, reply } of told) link(user, { reply: fingerprintsOf(reply) })
    const node = link(text, { turn, isOpen: true })
    this.#save(nodes)
    return node
  }

  /** Throws when the key can have no more. */
  requireRoom(): void {
    if (this.tree.size < MAX_EXCHANGES) return
    throw new CodedError('forbidden', `This key has had ${MAX_EXCHANGES} exchanges. Replace it with a new one`)
  }

  /** The reply has ended, but may not arrive. */
  end(node: ThreadNode, reply: string): void {
    this.#save([Object.assign(node, { reply: fingerprintsOf(reply) })])
  }

  /** The client has the whole reply. */
  close(node: ThreadNode): void {
    this.#save([Object.assign(node, { isOpen: undefined })])
  }

  /** The message never reached the agent. */
  disown(node: ThreadNode): void {
    this.#save([Object.assign(node, { turn: undefined })])
  }

  stopWriting(): Promise<void> {
    this.#isClosed = true
    return this.#writes.idle()
  }

  #save(nodes: ThreadNode[]): void {
    for (const node of nodes) this.tree.put(node)
    if (this.#isClosed) return
    const lines = nodes.map((node) => `\n${JSON.stringify({ version: VERSION, node })}`).join('')
    const write = async (): Promise<void> => {
      await mkdir(dirname(this.#file), { recursive: true, mode: 0o700 })
      await appendFile(this.#file, lines, { mode: 0o600 })
    }
    this.#writes.run(write).catch(report)
  }
}

/** The last state of each. A line that a crash has cut short is passed over. */
function nodesIn(text = ''): Iterable<ThreadNode> {
  const records = text.split('\n').filter(Boolean).map(tryParseJson).filter(isObject)
  if (records.some(({ version, node }) => version !== VERSION || !isObject(node))) {
    throw new Error(`this release reads version ${VERSION} only`)
  }
  return new Map(records.map(({ node }) => [(node as ThreadNode).id, node as ThreadNode])).values()
}

function fingerprintsOf(reply: string): ThreadNode['reply'] {
  return { exact: fingerprintOf(reply), loose: looseFingerprintOf(reply), opening: openingFingerprintOf(reply) }
}
