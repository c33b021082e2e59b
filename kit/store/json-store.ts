import { join } from 'node:path'
import type { Static, TSchema } from 'typebox'
import { messageOf } from '../base/errors.ts'
import { Cell } from '../base/observable.ts'
import { Serial } from '../base/serial.ts'
import { JsonFiles, type JsonFormat } from './json-files.ts'
import { stateFolder } from './state-folder.ts'
import { watchFile } from './watch-file.ts'

export interface JsonState<Value> {
  value: Value
  /** Why the file cannot be used. `value` is then the empty one, and the file is left as it is. */
  fault?: string
}

/** One of our JSON files as a live value, kept in step with the disk and with other hosts. */
export class JsonStore<Schema extends TSchema> {
  readonly state: Cell<JsonState<Static<Schema>>>
  /** Resolves once the file has been read. Never rejects. */
  readonly opened: Promise<void>
  readonly #file: string
  readonly #files: JsonFiles<Schema>
  readonly #serial = new Serial()
  readonly #stopWatching: () => Promise<void>

  /** `name` is the file's path inside our state folder. */
  constructor(hostHome: string, name: string, format: JsonFormat<Schema>, onError: (error: unknown) => void) {
    this.#file = join(stateFolder(hostHome), name)
    this.#files = new JsonFiles(format)
    this.state = new Cell<JsonState<Static<Schema>>>({ value: format.empty })
    const reload = (): Promise<void> => this.#serial.run(() => this.#reload(format.empty)).catch(onError)
    this.opened = reload()
    this.#stopWatching = watchFile(hostHome, this.#file, () => void reload(), onError)
  }

  get value(): Static<Schema> {
    return this.state.get().value
  }

  update(change: (value: Static<Schema>) => Static<Schema>): Promise<void> {
    return this.#serial.run(async () => this.state.set({ value: await this.#files.update(this.#file, change) }))
  }

  async close(): Promise<void> {
    await this.#stopWatching()
    await this.#serial.idle()
  }

  async #reload(empty: Static<Schema>): Promise<void> {
    const state = await this.#files.read(this.#file).then(
      (value) => ({ value }),
      (error: unknown) => ({ value: empty, fault: messageOf(error) }),
    )
    this.state.set(state)
  }
}
