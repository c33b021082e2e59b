import { CodedError } from '../../../../../kit/base/errors.ts'
import { isObject, type JsonObject } from '../../../../../kit/base/json.ts'
import { valueIn } from '../../../../../kit/store/hand-edited.ts'

/** A timer that is set for longer fires at once. */
const MAX_SECONDS = 2_000_000

/**
 * Reads an object whose keys each app spells its own way: the first of `keys` that is there counts.
 * A wrong value throws an error that names the key. It never holds the value, which may be a secret.
 */
export class Fields {
  readonly #object: JsonObject

  constructor(object: JsonObject) {
    this.#object = object
  }

  text(...keys: string[]): string | undefined {
    return this.#read(keys, 'text', (value) => (typeof value === 'string' ? value.trim() : undefined)) || undefined
  }

  flag(key: string): boolean | undefined {
    return this.#read([key], 'true or false', (value) => (typeof value === 'boolean' ? value : undefined))
  }

  duration(...keys: string[]): number | undefined {
    return this.#read(keys, 'a number above 0', (value) =>
      typeof value !== 'boolean' && isScalar(value) && Number(value) > 0
        ? Math.min(Number(value), MAX_SECONDS)
        : undefined,
    )
  }

  list(...keys: string[]): string[] | undefined {
    return this.#read(keys, 'a list of texts, such as ["a", "b"]', (value) =>
      Array.isArray(value) && value.every(isScalar) ? value.map(String) : undefined,
    )
  }

  /** VS Code writes null for a variable that is not to be set. */
  table(...keys: string[]): Record<string, string> {
    const table = this.#read(keys, 'names with texts, such as {"NAME": "value"}', (value) => {
      const pairs = isObject(value) ? Object.entries(value).filter(([, item]) => item !== null) : undefined
      return pairs?.every(([, item]) => isScalar(item)) ? pairs : undefined
    })
    return Object.fromEntries(table?.map(([name, item]) => [name, String(item)]) ?? [])
  }

  section(...keys: string[]): Fields {
    return new Fields(keys.map((key) => this.raw(key)).find(isObject) ?? {})
  }

  raw(key: string): unknown {
    return valueIn(this.#object, key) ?? undefined
  }

  #read<Value>(keys: string[], expected: string, convert: (value: unknown) => Value | undefined): Value | undefined {
    const key = keys.find((candidate) => this.raw(candidate) !== undefined)
    if (key === undefined) return undefined
    const value = convert(this.raw(key))
    if (value === undefined) throw new CodedError('invalid', `"${key}" must be ${expected}`)
    return value
  }
}

function isScalar(value: unknown): boolean {
  return ['string', 'number', 'boolean'].includes(typeof value)
}
