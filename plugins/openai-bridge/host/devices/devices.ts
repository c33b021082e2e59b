import { nanoid } from 'nanoid'
import * as Type from 'typebox'
import { hashOf, newSecret } from '../../../../kit/access/credentials.ts'
import { Cell } from '../../../../kit/base/observable.ts'
import { JsonStore } from '../../../../kit/store/json-store.ts'
import { PLUGIN } from '../../constants.ts'
import { pushSubscription } from '../../protocol.ts'
import { level, type Level } from '../../setup-protocol.ts'
import { log, report } from '../log.ts'

/** "Last seen" is this exact, which spares the disk a write for each request. */
const SEEN_PRECISION_MS = 60_000

const device = Type.Object({
  id: Type.String(),
  name: Type.String(),
  level,
  secretHash: Type.String(),
  lastSeenAt: Type.Number(),
  push: Type.Optional(pushSubscription),
})
const schema = Type.Object({ devices: Type.Array(device) })

export type Device = Type.Static<typeof device>

/** The paired devices. While their file cannot be read there are none. */
export class Devices {
  readonly revision = new Cell(0)
  readonly #store: JsonStore<typeof schema>
  readonly #seenAt = new Map<string, number>()

  constructor(hostHome: string) {
    this.#store = new JsonStore(
      hostHome,
      `${PLUGIN}/devices.json`,
      { version: 1, schema, empty: { devices: [] } },
      report,
    )
    this.#store.state.subscribe(() => this.revision.set(this.revision.get() + 1))
  }

  get opened(): Promise<void> {
    return this.#store.opened
  }

  get all(): Device[] {
    return this.#store.value.devices
  }

  get fault(): string | undefined {
    return this.#store.state.get().fault
  }

  find(id: string): Device | undefined {
    return this.all.find((candidate) => candidate.id === id)
  }

  findBySecret(secret: string): Device | undefined {
    const hash = hashOf(secret)
    return this.all.find(({ secretHash }) => secretHash === hash)
  }

  /** The secret is stored only as a hash, so this is the one time that it is known. */
  async add(name: string, deviceLevel: Level): Promise<{ id: string; secret: string }> {
    const [id, secret] = [nanoid(8), newSecret()]
    await this.#update((all) => {
      const added = { id, name: unusedName(name, all), level: deviceLevel, secretHash: hashOf(secret) }
      return [...all, { ...added, lastSeenAt: Date.now() }]
    })
    log(`paired ${name} as ${deviceLevel} (device ${id})`)
    return { id, secret }
  }

  change(id: string, changes: Partial<Pick<Device, 'level' | 'push' | 'lastSeenAt'>>): Promise<void> {
    return this.#update((all) => all.map((known) => (known.id === id ? { ...known, ...changes } : known)))
  }

  async remove(id: string): Promise<void> {
    await this.#update((all) => all.filter((known) => known.id !== id))
    log(`revoked device ${id}`)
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

  #update(change: (all: Device[]) => Device[]): Promise<void> {
    return this.#store.update(({ devices }) => ({ devices: change(devices) }))
  }
}

/** Two phones of one make must be told apart when one is to be revoked. */
function unusedName(name: string, others: Device[]): string {
  let candidate = name
  for (let number = 2; others.some((other) => other.name === candidate); number++) candidate = `${name} ${number}`
  return candidate
}
