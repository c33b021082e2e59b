// Fetches and checks a package, and keeps it aside until the user has seen what it would run.
import { mkdir, rename, rm } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { customAlphabet } from 'nanoid'
import { CodedError } from '../../../../kit/base/errors.ts'
import { unwritable } from '../../../../kit/store/file-faults.ts'
import type { PackageView, StagedView } from '../../state.ts'
import type { Paths } from '../config/paths.ts'
import { packageId, type Catalogue, type Package, type PackageRecord } from './catalogue.ts'

/** Short enough to type after /plugins confirm. */
const newVersion = customAlphabet('abcdefghjkmnpqrstuvwxyz23456789', 8)

export class Installer {
  readonly #paths: Paths
  readonly #catalogue: Catalogue
  readonly #lifetime: AbortSignal
  readonly #staged = new Map<string, Omit<PackageRecord, 'isOn'>>()

  constructor(paths: Paths, catalogue: Catalogue, lifetime: AbortSignal) {
    this.#paths = paths
    this.#catalogue = catalogue
    this.#lifetime = lifetime
  }

  /** A source that begins with a dot is a path from `workspace`. */
  async stage(given: string, workspace = ''): Promise<StagedView> {
    const typed = given.trim().replace(/^(["'])(.*)\1$/, '$2')
    const source = typed.startsWith('.') ? resolve(workspace, typed) : typed
    const [{ stage }, { contentsOf }] = await Promise.all([import('./sources/index.ts'), import('./contents.ts')])
    const version = newVersion()
    const scratch = join(this.#paths.package(version), `.${version}`)
    await mkdir(scratch, { recursive: true, mode: 0o700 }).catch(unwritable(this.#paths.package()))
    try {
      const { kind, root: fetched } = await stage(source, scratch, this.#lifetime)
      const folder = basename(fetched)
      const root = join(this.#paths.package(version), folder)
      await rename(fetched, root)
      await rm(scratch, { recursive: true, force: true })
      const contents = await contentsOf(kind, root, this.#paths)
      const record = { kind, name: contents.name, source, version, folder }
      const old = (await this.#catalogue.all()).find((known) => packageId(known) === packageId(record))
      this.#staged.set(version, record)
      return { ...viewOf({ ...contents, ...record, isOn: true }), code: version, replaces: old && viewOf(old) }
    } catch (error) {
      await rm(this.#paths.package(version), { recursive: true, force: true })
      throw error
    }
  }

  async stageUpdate(id: string): Promise<StagedView> {
    const known = (await this.#catalogue.all()).find((each) => packageId(each) === id)
    if (!known) throw new CodedError('not-found', `${id} is not installed`)
    return this.stage(known.source)
  }

  async confirm(code: string): Promise<string> {
    const record = this.#staged.get(code)
    if (!record) throw new CodedError('not-found', 'Nothing waits under this code. Install it again')
    await this.#catalogue.put(record)
    this.#staged.delete(code)
    return record.name
  }

  async discard(code: string): Promise<void> {
    if (this.#staged.delete(code)) await rm(this.#paths.package(code), { recursive: true, force: true })
  }
}

export function viewOf(known: Omit<Package, 'root' | 'dataFolder'>): PackageView {
  const { kind, name, release, description, source, isOn, skills, runs = [], problems } = known
  return {
    ...{ id: packageId(known), kind, name, release, description, source: withoutSecrets(source), isOn, runs, problems },
    skills: skills.map((skill) => skill.name),
  }
}

/** The address of a private source can have a token for its user or in its query. */
function withoutSecrets(source: string): string {
  return /^https?:/i.test(source) ? source.replace(/\/\/[^/]*@/, '//').replace(/\?[^#]*/, '') : source
}
