import { basename, join } from 'node:path'
import type { Static, TSchema } from 'typebox'
import { CodedError, messageOf } from '../base/errors.ts'
import { isObject } from '../base/json.ts'
import { Cell } from '../base/observable.ts'
import { checked } from '../base/schema.ts'
import { Serial } from '../base/serial.ts'
import { withFileLock } from './file-lock.ts'
import { parseJsonc } from './jsonc.ts'
import { stateFolder } from './state-folder.ts'
import { readText, writeText } from './text-file.ts'
import { watchFile } from './watch-file.ts'

const MAX_FILE_BYTES = 4 * 1024 * 1024

export interface JsonFormat<Schema extends TSchema> {
  version: number
  schema: Schema
  /** What a missing file holds. */
  empty: Static<Schema>
}

export interface JsonState<Value> {
  value: Value
  /** Why the file cannot be used. `value` is then the empty one, and the file is left as it is. */
  fault?: string
}

/** A versioned, owner-only file that we write, kept in step with the disk and with other hosts. */
export class JsonStore<Schema extends TSchema> {
  readonly state: Cell<JsonState<Static<Schema>>>
  /** Resolves once the file has been read. Never rejects. */
  readonly opened: Promise<void>
  readonly #file: string
  readonly #format: JsonFormat<Schema>
  readonly #serial = new Serial()
  readonly #stopWatching: () => Promise<void>

  /** `name` is the file's path inside our state folder. */
  constructor(hostHome: string, name: string, format: JsonFormat<Schema>, onError: (error: unknown) => void) {
    this.#file = join(stateFolder(hostHome), name)
    this.#format = format
    this.state = new Cell<JsonState<Static<Schema>>>({ value: format.empty })
    const reload = (): Promise<void> => this.#serial.run(() => this.#reload()).catch(onError)
    this.opened = reload()
    this.#stopWatching = watchFile(hostHome, this.#file, () => void reload(), onError)
  }

  get value(): Static<Schema> {
    return this.state.get().value
  }

  update(change: (value: Static<Schema>) => Static<Schema>): Promise<void> {
    return this.#serial.run(() =>
      withFileLock(this.#file, async () => {
        const value = change(await this.#read())
        const stored = { version: this.#format.version, ...(value as object) }
        await writeText(this.#file, `${JSON.stringify(stored, null, 2)}\n`, 0o600)
        this.state.set({ value })
      }),
    )
  }

  async close(): Promise<void> {
    await this.#stopWatching()
    await this.#serial.idle()
  }

  async #reload(): Promise<void> {
    const state = await this.#read().then(
      (value) => ({ value }),
      (error: unknown) => ({ value: this.#format.empty, fault: messageOf(error) }),
    )
    this.state.set(state)
  }

  async #read(): Promise<Static<Schema>> {
    const { version, schema, empty } = this.#format
    try {
      const text = await readText(this.#file, MAX_FILE_BYTES)
      if (text === undefined) return empty
      const stored = parseJsonc(text)
      if (!isObject(stored) || stored.version !== version) throw new Error(`this release reads version ${version} only`)
      return checked(schema, stored, 'file')
    } catch (cause) {
      throw new CodedError('file-fault', `${basename(this.#file)} cannot be read: ${messageOf(cause)}`, { cause })
    }
  }
}
