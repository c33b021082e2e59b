import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { CodedError, hasCode } from '../base/errors.ts'
import { readText } from './text-file.ts'

/** Files of one kind, each parsed again only when it has changed. Unlike a watcher's, the answer is never late. */
export class CachedFiles<Parsed> {
  readonly #maxBytes: number
  readonly #parse: (text: string | undefined) => Parsed
  readonly #known = new Map<string, { stamp: string; parsed: Promise<Parsed> }>()

  /** `parse` gets undefined for a file that does not exist. */
  constructor(maxBytes: number, parse: (text: string | undefined) => Parsed) {
    this.#maxBytes = maxBytes
    this.#parse = parse
  }

  async read(file: string): Promise<Parsed> {
    const stamp = stampOf(file)
    if (stamp === undefined) return this.#parse(undefined)
    const known = this.#known.get(file)
    if (known?.stamp === stamp) return known.parsed
    const parsed = readText(file, this.#maxBytes).then(this.#parse)
    this.#known.set(file, { stamp, parsed })
    parsed.catch(() => this.#known.delete(file))
    return parsed
  }
}

/** Synchronous, because it runs before every tool call, and a trip to the thread pool takes ten times as long. */
function stampOf(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    // Reading a pipe would wait for ever.
    if (stats && !stats.isFile()) throw new CodedError('invalid', `${basename(file)} is not a file`)
    return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`
  } catch (error) {
    if (hasCode(error, 'ENOTDIR')) return undefined
    throw error
  }
}
