import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { CodedError, messageOf } from '../base/errors.ts'
import { Cell } from '../base/observable.ts'
import { Serial } from '../base/serial.ts'
import { withFileLock } from './file-lock.ts'
import { editSettings, parseSettings, type ParsedSettings, type SettingsSchemas } from './settings-format.ts'
import { readText, writeText } from './text-file.ts'
import { watchFile } from './watch-file.ts'

const MAX_FILE_BYTES = 1024 * 1024

export interface SettingsState extends ParsedSettings {
  /** Why the file cannot be used. `values` are then the last good ones. */
  fault?: string
}

/** settings.json, live: hand edits apply at once, and a broken file is reported and left alone. */
export class SettingsStore {
  readonly file: string
  readonly state: Cell<SettingsState>
  /** Lets a restart with a broken file keep a plugin off that the user had switched off. */
  readonly #lastGoodFile: string
  readonly #schemas: SettingsSchemas
  readonly #onError: (error: unknown) => void
  readonly #serial = new Serial()
  readonly #stopWatching: () => Promise<void>

  static async open(folder: string, schemas: SettingsSchemas, onError: (e: unknown) => void): Promise<SettingsStore> {
    const store = new SettingsStore(folder, schemas, onError)
    await store.#serial.run(async () => {
      await store.#recallLastGood().catch(onError)
      await store.#reload()
    })
    return store
  }

  private constructor(folder: string, schemas: SettingsSchemas, onError: (error: unknown) => void) {
    this.file = join(folder, 'settings.json')
    this.#lastGoodFile = join(folder, 'settings.last-good.json')
    this.#schemas = schemas
    this.#onError = onError
    this.state = new Cell<SettingsState>(parseSettings('', schemas))
    const reload = (): void => void this.#serial.run(() => this.#reload()).catch(onError)
    this.#stopWatching = watchFile(dirname(folder), this.file, reload, onError)
  }

  /** Rejects, with the file unchanged, when the file is broken or the value does not fit its schema. */
  set(plugin: string, field: string, value: unknown): Promise<void> {
    return this.#serial.run(async () => {
      if (!Object.hasOwn(this.#schemas[plugin]?.properties ?? {}, field)) {
        throw new CodedError('invalid', `${plugin}.${field} is not a setting`)
      }
      await withFileLock(this.file, async () => {
        const edited = editSettings((await this.#read()).text, plugin, field, value)
        parseSettings(edited, this.#schemas)
        await writeText(this.file, edited)
      })
      await this.#reload()
    })
  }

  async close(): Promise<void> {
    await this.#stopWatching()
    await this.#serial.idle()
  }

  async #recallLastGood(): Promise<void> {
    const text = await readText(this.#lastGoodFile, MAX_FILE_BYTES)
    if (text !== undefined) this.state.set(parseSettings(text, this.#schemas))
  }

  async #reload(): Promise<void> {
    try {
      const { text, parsed, isChanged } = await this.#read()
      if (isChanged) await writeText(this.#lastGoodFile, text).catch(this.#onError)
      this.state.set(parsed)
    } catch (error) {
      this.state.patch({ fault: messageOf(error) })
    }
  }

  async #read(): Promise<{ text: string; parsed: ParsedSettings; isChanged: boolean }> {
    const text = (await readText(this.file, MAX_FILE_BYTES)) ?? '{}\n'
    const parsed = parseSettings(text, this.#schemas)
    const isChanged = !isDeepStrictEqual(parsed.values, this.state.get().values)
    // Settings that vanish are far more often a save that failed than a wish for the defaults.
    if (isChanged && text.trim() === '') throw new CodedError('invalid', 'the file is empty; write {} for the defaults')
    return { text, parsed, isChanged }
  }
}
