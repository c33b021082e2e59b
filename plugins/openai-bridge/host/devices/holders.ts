import { customAlphabet } from 'nanoid'
import * as Type from 'typebox'
import { hashOf, newSecret } from '../../../../kit/access/credentials.ts'
import { Cell } from '../../../../kit/base/observable.ts'
import { JsonStore } from '../../../../kit/store/json-store.ts'
import { PLUGIN } from '../../constants.ts'
import { pushSubscription } from '../../protocol.ts'
import { level } from '../../setup-protocol.ts'
import { log, report } from '../log.ts'

/** "Last seen" is this exact, which spares the disk a write for each request. */
const SEEN_PRECISION_MS = 60_000

/** An id goes into file names and conversation ids. */
const newId = customAlphabet('abcdefghijklmnopqrstuvwxyz0123456789', 10)

const holder = Type.Object({
  id: Type.String({ pattern: '^\\w+$' }),
  name: Type.String(),
  level,
  secretHash: Type.String(),
  /** 0 for a key that has not been used. */
  lastSeenAt: Type.Number(),
  /** Of a device. */
  push: Type.Optional(pushSubscription),
  /** Of a key that works only from these. */
  addresses: Type.Optional(Type.Array(Type.String())),
})
const schema = Type.Object({ entries: Type.Array(holder) })

export type Holder = Type.Static<typeof holder>

/** Those who hold a credential of one kind: paired devices, or API keys. While their file cannot be read there are none. */
export class Holders {
  readonly revision = new Cell(0)
  readonly #kind: string
  readonly #store: JsonStore<typeof schema>
  readonly #seenAt = new Map<string, number>()

  constructor(hostHome: string, kind: 'device' | 'key') {
    this.#kind = kind
    this.#store = new JsonStore(
      hostHome,
      `${PLUGIN}/${kind}s.json`,
      { version: 1, schema, empty: { entries: [] } },
      report,
    )
    this.#store.state.subscribe(() => this.revision.set(this.revision.get() + 1))
  }

  get opened(): Promise<void> {
    return this.#store.opened
  }

  get all(): Holder[] {
    return this.#store.value.entries
  }

  get fault(): string | undefined {
    return this.#store.state.get().fault
  }

  find(id: string): Holder | undefined {
    return this.all.find((candidate) => candidate.id === id)
  }

  findBySecret(secret: string): Holder | undefined {
    const hash = hashOf(secret)
    return this.all.find(({ secretHash }) => secretHash === hash)
  }

  /** The secret is stored only as a hash, so this is the one time that it is known. */
  async add(fields: Omit<Holder, 'id' | 'secretHash'>, prefix = ''): Promise<{ id: string; secret: string }> {
    const [id, secret] = [newId(), prefix + newSecret()]
    await this.#update((all) => [
      ...all,
      { id, ...fields, name: unusedName(fields.name, all), secretHash: hashOf(secret) },
    ])
    log(`added ${this.#kind} ${id} (${fields.level})`)
    return { id, secret }
  }

  change(id: string, changes: Partial<Omit<Holder, 'id' | 'secretHash'>>): Promise<void> {
    return this.#update((all) => all.map((known) => (known.id === id ? { ...known, ...changes } : known)))
  }

  async remove(id: string): Promise<void> {
    await this.#update((all) => all.filter((known) => known.id !== id))
    log(`revoked ${this.#kind} ${id}`)
  }

  noteSeen(id: string): void {
    const now = Date.now()
    if (now - (this.#seenAt.get(id) ?? this.find(id)?.lastSeenAt ?? now) < SEEN_PRECISION_MS) return
    this.#seenAt.set(id, now)
    this.change(id, { lastSeenAt: now }).catch(report)
  }

  close(): Promise<void> {
    return this.#store.close()
  }

  #update(change: (all: Holder[]) => Holder[]): Promise<void> {
    return this.#store.update(({ entries }) => ({ entries: change(entries) }))
  }
}

/** Two of one name must be told apart when one is to be revoked. */
function unusedName(name: string, others: Holder[]): string {
  let candidate = name
  for (let number = 2; others.some((other) => other.name === candidate); number++) candidate = `${name} ${number}`
  return candidate
}
