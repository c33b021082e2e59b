// The installed plugins and skills. Each version has a folder of its own, so writing the catalogue is the whole swap.
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import Type from 'typebox'
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import { JsonFiles } from '../../../../kit/store/json-files.ts'
import type { Paths } from '../config/paths.ts'
import { report } from '../log.ts'
import type { Contents } from './contents.ts'

/** Another host on this home may be staging a folder, or running a turn with it. */
const STRAY_AFTER_MS = 24 * 60 * 60_000

const recordSchema = Type.Object({
  kind: Type.Enum(['plugin', 'skill']),
  name: Type.String(),
  source: Type.String(),
  /** It is in `packages/<version>/<folder>`. */
  version: Type.String({ pattern: '^[a-z0-9]+$' }),
  folder: Type.String(),
  isOn: Type.Boolean(),
})
const schema = Type.Object({ packages: Type.Array(recordSchema) })

export type PackageRecord = Type.Static<typeof recordSchema>
export type Package = PackageRecord & Omit<Contents, 'name'> & { root: string; dataFolder: string }

export const packageId = ({ kind, name }: Pick<PackageRecord, 'kind' | 'name'>): string => `${kind}:${name}`

export class Catalogue {
  beforeDelete: ((folder: string) => Promise<void>) | undefined
  readonly #paths: Paths
  readonly #onChange: () => void
  readonly #file = new JsonFiles({ version: 1, schema, empty: { packages: [] } })
  readonly #contents = new Map<string, Promise<Omit<Contents, 'name'>>>()
  /** By conversation, what its running turn began with. */
  readonly #held = new Map<string, Promise<Package[]>>()
  /** Folders to delete once nothing uses them. */
  readonly #retired = new Set<string>()

  constructor(paths: Paths, onChange: () => void) {
    this.#paths = paths
    this.#onChange = onChange
  }

  async all(): Promise<Package[]> {
    const { packages } = await this.#file.read(this.#paths.catalogue)
    return Promise.all(packages.map((record) => this.#load(record)))
  }

  /** For a conversation in the middle of a turn, those that the turn began with. The panel reports a broken catalogue. */
  enabled(conversationId = ''): Promise<Package[]> {
    const now = (): Promise<Package[]> =>
      this.all().then(
        (all) => all.filter(({ isOn }) => isOn),
        () => [],
      )
    return this.#held.get(conversationId) ?? now()
  }

  async inUse(): Promise<Package[]> {
    return (await Promise.all([this.enabled(), ...this.#held.values()])).flat()
  }

  hold(conversationId: string): void {
    this.#held.set(conversationId, this.enabled())
  }

  release(conversationId: string): void {
    const held = this.#held.get(conversationId)
    this.#held.delete(conversationId)
    const settle = async (): Promise<void> => {
      const versions = (packages: Package[] = []): string => packages.map(({ version }) => version).join()
      if (versions(await held) !== versions(await this.enabled())) await this.#changed()
    }
    settle().catch(report)
  }

  /** Installs or updates. An update keeps the switch and the data. */
  put(record: Omit<PackageRecord, 'isOn'>): Promise<void> {
    return this.#edit(packageId(record), (old) => ({ ...record, isOn: old?.isOn ?? true }))
  }

  setSwitch(id: string, isOn: boolean): Promise<void> {
    return this.#edit(id, (old) => ({ ...existing(old, id), isOn }))
  }

  uninstall(id: string): Promise<void> {
    return this.#edit(id, (old) => {
      if (existing(old, id).kind === 'plugin') this.#retired.add(this.#paths.packageData(existing(old, id).name))
      return undefined
    })
  }

  /** Deletes what a host that was killed has left behind. */
  async sweep(): Promise<void> {
    for (const version of await readdir(this.#paths.package()).catch(() => [])) {
      const folder = this.#paths.package(version)
      if (Date.now() - (await stat(folder)).mtimeMs > STRAY_AFTER_MS) this.#retired.add(folder)
    }
    await this.#deleteRetired()
  }

  async #edit(id: string, change: (old?: PackageRecord) => PackageRecord | undefined): Promise<void> {
    await this.#file.update(this.#paths.catalogue, ({ packages }) => {
      const old = packages.find((record) => packageId(record) === id)
      const changed = change(old)
      if (old && old.version !== changed?.version) this.#retired.add(this.#paths.package(old.version))
      const others = packages.filter((record) => record !== old)
      return { packages: [...others, ...(changed ? [changed] : [])].sort((a, b) => a.name.localeCompare(b.name)) }
    })
    await this.#changed()
  }

  async #changed(): Promise<void> {
    this.#onChange()
    await this.#deleteRetired()
  }

  async #deleteRetired(): Promise<void> {
    if (this.#retired.size === 0) return
    const needed = [...(await this.all()), ...(await this.inUse())]
    for (const folder of this.#retired) {
      if (needed.some(({ version, dataFolder }) => [this.#paths.package(version), dataFolder].includes(folder)))
        continue
      this.#retired.delete(folder)
      await this.beforeDelete?.(folder)
      // On Windows, a server that is still ending holds its folder.
      await rm(folder, { recursive: true, force: true, maxRetries: 10 }).catch(report)
    }
  }

  async #load(record: PackageRecord): Promise<Package> {
    const root = join(this.#paths.package(record.version), record.folder)
    const dataFolder = this.#paths.packageData(record.name)
    const read = async (): Promise<Contents> =>
      (await import('./contents.ts')).contentsOf(record.kind, root, this.#paths)
    const contents =
      this.#contents.get(root) ??
      read().catch((error: unknown) => ({ skills: [], servers: [], problems: [messageOf(error)] }))
    this.#contents.set(root, contents)
    return { ...(await contents), ...record, root, dataFolder }
  }
}

function existing(record: PackageRecord | undefined, id: string): PackageRecord {
  if (!record) throw new CodedError('not-found', `${id} is not installed`)
  return record
}
