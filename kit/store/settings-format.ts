import { applyEdits, modify, visit } from 'jsonc-parser'
import type { TObject } from 'typebox'
import { CodedError } from '../base/errors.ts'
import { isObject, type JsonObject } from '../base/json.ts'
import { checked } from '../base/schema.ts'
import { parseJsonc } from './jsonc.ts'

const FORMAT_VERSION = 1

/** One schema per plugin. Each field carries its `default`. */
export type SettingsSchemas = Record<string, TObject>

interface Field {
  default?: unknown
  enum?: string[]
}

export interface ParsedSettings {
  /** Every field of every plugin, with defaults filled in. */
  values: Record<string, JsonObject>
  /** Keys that mean nothing here, as dotted paths. They are kept in the file. */
  unknownKeys: string[]
}

/** Reads the text of settings.json. Throws an error that names the fault. */
export function parseSettings(text: string, schemas: SettingsSchemas): ParsedSettings {
  const root = parseRoot(text)
  const values: ParsedSettings['values'] = {}
  const unknownKeys = keysOutside(root, ['version', '$schema', ...Object.keys(schemas)])
  for (const [plugin, schema] of Object.entries(schemas)) {
    const section = root[spellingIn(root, plugin)] ?? {}
    if (!isObject(section)) throw new CodedError('invalid', `${plugin} must be an object`)
    const fields = Object.entries(schema.properties as Record<string, Field>)
    const filled = fields.map(([name, field]) => [name, valueOf(field, section[spellingIn(section, name)])])
    values[plugin] = checked(schema, Object.fromEntries(filled), plugin)
    unknownKeys.push(...keysOutside(section, Object.keys(schema.properties)).map((key) => `${plugin}.${key}`))
  }
  return { values, unknownKeys }
}

/** Sets one field. The user's comments, key spelling and other keys stay as they are. */
export function editSettings(text: string, plugin: string, field: string, value: unknown): string {
  const root = parseRoot(text)
  const sectionKey = spellingIn(root, plugin)
  const section = root[sectionKey]
  const edited = isObject(section)
    ? setAt(text, [sectionKey, spellingIn(section, field)], value)
    : setAt(text, [sectionKey], { [field]: value })
  return setAt(edited, [spellingIn(root, 'version')], FORMAT_VERSION)
}

/** One of a fixed set of words matches in any letter case, as keys do. */
function valueOf(field: Field, given: unknown): unknown {
  const word = typeof given === 'string' ? field.enum?.find((known) => isSameKey(known, given.trim())) : undefined
  return word ?? given ?? field.default
}

function setAt(text: string, path: string[], value: unknown): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2 }
  // A new key goes first. At the end it would come between the last line and that line's comment.
  return applyEdits(text, modify(text, path, value, { formattingOptions, getInsertionIndex: () => 0 }))
}

function parseRoot(text: string): JsonObject {
  const root = parseJsonc(text) ?? {}
  if (!isObject(root)) throw new CodedError('invalid', 'the file must hold one object')
  refuseRepeatedKeys(text)
  const version = root[spellingIn(root, 'version')] ?? FORMAT_VERSION
  if (version !== FORMAT_VERSION) {
    const found = JSON.stringify(version)
    throw new CodedError('invalid', `version is ${found}, and this release reads version ${FORMAT_VERSION}`)
  }
  return root
}

/** Either value could be the one that was meant, and an edit would change only the first. */
function refuseRepeatedKeys(text: string): void {
  const seen = new Set<string>()
  visit(text, {
    onObjectProperty: (key, _offset, _length, line, _column, parentPath) => {
      const path = JSON.stringify([...parentPath(), key]).toLowerCase()
      if (seen.has(path)) throw new CodedError('invalid', `line ${line + 1}: "${key}" is there twice`)
      seen.add(path)
    },
  })
}

/** Keys match in any letter case. */
function spellingIn(object: JsonObject, key: string): string {
  return Object.keys(object).find((candidate) => isSameKey(candidate, key)) ?? key
}

function keysOutside(object: JsonObject, known: string[]): string[] {
  return Object.keys(object).filter((key) => !known.some((name) => isSameKey(key, name)))
}

function isSameKey(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}
