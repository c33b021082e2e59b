import { basename } from 'node:path'
import type { Static, TSchema } from 'typebox'
import { CodedError } from '../base/errors.ts'
import { isObject } from '../base/json.ts'
import { checked } from '../base/schema.ts'
import { Serial } from '../base/serial.ts'
import { CachedFiles } from './cached-files.ts'
import { unreadable } from './file-faults.ts'
import { withFileLock } from './file-lock.ts'
import { parseJsonc } from './jsonc.ts'
import { readText, writeText } from './text-file.ts'

const MAX_FILE_BYTES = 4 * 1024 * 1024

export interface JsonFormat<Schema extends TSchema> {
  version: number
  schema: Schema
  /** What a missing file holds. */
  empty: Static<Schema>
  /** Its content can be worked out again, so a file that cannot be used counts as missing, and is replaced. */
  isCache?: boolean
}

/** Versioned, owner-only files of one format. One that cannot be used gives `file-fault`, and is left as it is. */
export class JsonFiles<Schema extends TSchema> {
  readonly #format: JsonFormat<Schema>
  readonly #cache: CachedFiles<Static<Schema>>
  readonly #serial = new Serial()

  constructor(format: JsonFormat<Schema>) {
    this.#format = format
    this.#cache = new CachedFiles(MAX_FILE_BYTES, this.#parse)
  }

  read(file: string): Promise<Static<Schema>> {
    return this.#cache.read(file).catch(this.#ifUnusable(file))
  }

  /** Resolves to the new value. */
  update(file: string, change: (value: Static<Schema>) => Static<Schema>): Promise<Static<Schema>> {
    return this.#serial.run(() =>
      withFileLock(file, async () => {
        const value = change(await readText(file, MAX_FILE_BYTES).then(this.#parse).catch(this.#ifUnusable(file)))
        const text = `${JSON.stringify({ version: this.#format.version, ...(value as object) }, null, 2)}\n`
        if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new CodedError('too-large', `${basename(file)} is full`)
        await writeText(file, text, 0o600)
        return value
      }),
    )
  }

  #ifUnusable(file: string): (cause: unknown) => Static<Schema> {
    return this.#format.isCache ? () => this.#format.empty : unreadable(file)
  }

  readonly #parse = (text: string | undefined): Static<Schema> => {
    const { version, schema, empty } = this.#format
    if (text === undefined) return empty
    const stored = parseJsonc(text)
    if (!isObject(stored)) throw new Error('it holds no object')
    if (stored.version !== version) throw new Error(`this release reads version ${version} only`)
    return checked(schema, stored, 'file')
  }
}
