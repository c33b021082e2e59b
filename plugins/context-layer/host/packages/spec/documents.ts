// What the files of a package have in common.
import { statSync } from 'node:fs'
import * as Type from 'typebox'
import { CodedError, messageOf } from '../../../../../kit/base/errors.ts'
import { isObject, type JsonObject } from '../../../../../kit/base/json.ts'
import { checked } from '../../../../../kit/base/schema.ts'
import { readText } from '../../../../../kit/store/text-file.ts'
import type { PackagePaths } from './paths.ts'

const MAX_JSON_BYTES = 1024 * 1024

/** `Type.Record` would leave the value of a key with a line break unchecked. */
export const stringMap = Type.Unsafe<Record<string, string>>({ type: 'object', additionalProperties: Type.String() })

/** Undefined when there is no such file. */
export async function readPackageFile(
  paths: PackagePaths,
  name: string,
  maxBytes: number,
): Promise<string | undefined> {
  const file = paths.inRoot(name)
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new CodedError('invalid', 'It must be a regular file')
  }
  return readText(file, maxBytes)
}

export async function readPackageJson(paths: PackagePaths, name: string): Promise<JsonObject | undefined> {
  const text = await readPackageFile(paths, name, MAX_JSON_BYTES)
  if (text === undefined) return undefined
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw new CodedError('invalid', `It must be JSON, with no comments or trailing commas: ${messageOf(error)}`)
  }
  if (!isObject(value)) throw new CodedError('invalid', 'It must hold a JSON object')
  return value
}

/** With one version supported, this also makes the versions of the two files match. */
export function requireVersion({ $schema }: JsonObject, kind: 'plugin' | 'mcp'): void {
  const supported = `https://agent-plugins.org/schemas/1.0.0/${kind}.schema.json`
  if ($schema === supported) return
  const found = $schema === undefined ? 'is missing' : `${JSON.stringify($schema)} is not supported`
  throw new CodedError('unsupported', `$schema ${found}: it must be "${supported}"`)
}

export function unknownFields(schema: Type.TObject, value: object): string[] {
  return Object.keys(value).filter((key) => !Object.hasOwn(schema.properties, key))
}

/** `checked`, for an object that may have no other fields. */
export function closed<Schema extends Type.TObject>(schema: Schema, value: unknown, name: string): Type.Static<Schema> {
  const [other] = isObject(value) ? unknownFields(schema, value) : []
  if (other === undefined) return checked(schema, value, name)
  throw new CodedError(
    'invalid',
    `${name} has "${other}", but may have only ${Object.keys(schema.properties).join(', ')}`,
  )
}
