// Where in a document the servers are.
import { parse, TomlError } from 'smol-toml'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { isObject, type JsonObject } from '../../../../../kit/base/json.ts'
import { valueIn, wordAmong } from '../../../../../kit/store/hand-edited.ts'
import { parseJsonc } from '../../../../../kit/store/jsonc.ts'
import { URL_KEYS } from './entry.ts'

const WRAPPERS = ['mcpServers', 'servers', 'mcp_servers', 'mcp']

export interface Listed {
  name: string
  /** The keys of the objects that it is in. */
  parents: string[]
  raw: unknown
}

export function parseJsonRoot(text: string): JsonObject {
  const root = parseJsonc(text) ?? {}
  if (!isObject(root)) throw new CodedError('invalid', 'the file must hold one object')
  return root
}

export function parseTomlRoot(text: string): JsonObject {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' })
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    // The rest of the message quotes the file, which may hold secrets.
    const cause = error.message.replace(/^Invalid TOML document: |\n[^]*/g, '')
    throw new CodedError('invalid', `line ${error.line}, column ${error.column}: ${cause}`)
  }
}

export function isEntry(value: unknown): boolean {
  return isObject(value) && ['command', ...URL_KEYS].some((key) => typeof valueIn(value, key) === 'string')
}

/** Servers are at the top, in a wrapper, or in several: people paste a whole snippet into a file that has one. */
export function listedIn(root: JsonObject): Listed[] {
  const all = listedUnder(root, [])
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index)
}

/** The keys of the wrapper that a new server belongs in. */
export function parentsForNew(root: JsonObject): string[] {
  const [first] = listedIn(root)
  if (first) return first.parents
  const key = Object.keys(root).find((candidate) => isWrapper(candidate, root[candidate]))
  return [key ?? 'mcpServers']
}

function listedUnder(node: JsonObject, parents: string[]): Listed[] {
  const isBesideWrapper = parents.length === 0 && holdsWrapper(node)
  return Object.entries(node).flatMap(([name, raw]): Listed[] => {
    if (isEntry(raw)) return [{ name, parents, raw }]
    if (isWrapper(name, raw) || (!isBesideWrapper && holdsWrapper(raw))) {
      return listedUnder(raw as JsonObject, [...parents, name])
    }
    if (parents.length === 0 && wordAmong(WRAPPERS, name) && raw !== null) {
      throw new CodedError('invalid', `"${name}" must be an object with one key for each server`)
    }
    const isNote = /^(\$|\/\/|_|inputs$)/.test(name) || (parents.length === 0 && !isObject(raw))
    return isBesideWrapper || isNote ? [] : [{ name, parents, raw }]
  })
}

function isWrapper(key: string, value: unknown): boolean {
  return wordAmong(WRAPPERS, key) !== undefined && isObject(value) && !isEntry(value)
}

function holdsWrapper(value: unknown): boolean {
  return isObject(value) && Object.entries(value).some(([key, inner]) => isWrapper(key, inner))
}

/** Writes the defaults of VS Code's inputs into their placeholders, so that an entry alone says what it would run. */
export function withInputDefaults(raw: unknown, root: JsonObject): unknown {
  const inputs = [root.inputs, isObject(root.mcp) && root.mcp.inputs].flat().filter(isObject)
  if (inputs.length === 0) return raw
  const withDefault = (placeholder: string, id: string): string => {
    const fallback = inputs.find((input) => input.id === id)?.default
    return typeof fallback === 'string' ? `\${input:${id}:-${fallback}}` : placeholder
  }
  return JSON.parse(JSON.stringify(raw), (_key, value: unknown) =>
    typeof value === 'string' ? value.replace(/\$\{input:([^:{}]+)\}/g, withDefault) : value,
  )
}
