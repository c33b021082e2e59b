import { Ajv } from 'ajv'
import type { Static, TSchema } from 'typebox'
import { CodedError } from './errors.ts'

// Our schemas are typed at compile time. Checking them against the meta-schema would only slow the host's boot.
const ajv = new Ajv({ meta: false, validateSchema: false, verbose: true })

/**
 * Checks outside input. Throws `invalid` with the place and the cause, such as "a.b must be boolean".
 * Where a schema has a `description`, that is what the value "must be".
 */
export function checked<Schema extends TSchema>(schema: Schema, value: unknown, name: string): Static<Schema> {
  if (ajv.validate(schema, value)) return value as Static<Schema>
  const { instancePath = '', message, parentSchema } = ajv.errors?.[0] ?? {}
  const expected = parentSchema?.description as string | undefined
  const cause = expected ? `must be ${expected}` : (message ?? 'is invalid')
  throw new CodedError('invalid', `${name}${instancePath.replaceAll('/', '.')} ${cause}`)
}
