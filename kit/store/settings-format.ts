import type { TObject } from 'typebox'
import { CodedError } from '../base/errors.ts'
import { isObject, type JsonObject } from '../base/json.ts'
import { checked } from '../base/schema.ts'
import { keysOutside, parseRoot, setAt, spellingIn, valueIn } from './hand-edited.ts'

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
  const root = parseRoot(text, FORMAT_VERSION)
  const values: ParsedSettings['values'] = {}
  const unknownKeys = keysOutside(root, ['version', '$schema', ...Object.keys(schemas)])
  for (const [plugin, schema] of Object.entries(schemas)) {
    const section = sectionIn(root, plugin)
    values[plugin] = valuesOf(section, schema, plugin)
    unknownKeys.push(...keysOutside(section, Object.keys(schema.properties)).map((key) => `${plugin}.${key}`))
  }
  return { values, unknownKeys }
}

export function sectionIn(root: JsonObject, name: string): JsonObject {
  const section = valueIn(root, name) ?? {}
  if (!isObject(section)) throw new CodedError('invalid', `${name} must be an object`)
  return section
}

/** Every field of the schema, checked, with defaults filled in. */
export function valuesOf(section: JsonObject, schema: TObject, name: string): JsonObject {
  const fields = Object.entries(schema.properties as Record<string, Field>)
  const filled = fields.map(([key, field]) => [key, valueIn(section, key, field.enum) ?? field.default])
  return checked(schema, Object.fromEntries(filled), name)
}

/** Sets one field. The user's comments, key spelling and other keys stay as they are. */
export function editSettings(text: string, plugin: string, field: string, value: unknown): string {
  const root = parseRoot(text, FORMAT_VERSION)
  const sectionKey = spellingIn(root, plugin)
  const section = root[sectionKey]
  const edited = isObject(section)
    ? setAt(text, [sectionKey, spellingIn(section, field)], value)
    : setAt(text, [sectionKey], { [field]: value })
  return setAt(edited, [spellingIn(root, 'version')], FORMAT_VERSION)
}
