// Checks a tool's arguments against its schema, and mends only what has one possible meaning.
import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { CodedError } from '../../../../kit/base/errors.ts'
import { isObject, tryParseJson, type JsonObject } from '../../../../kit/base/json.ts'

const MAX_ROUNDS = 4
const MAX_FAULTS = 8
const OPTIONS: Options = { strict: false, allErrors: true, meta: false, validateSchema: false, logger: false }
/** A server's pattern could take for ever on this thread, and the server checks it anyway. */
const LEFT_TO_SERVER = ['pattern', 'format', 'id']

const validators = new WeakMap<JsonObject, ValidateFunction | undefined>()

/** Throws `invalid` with each fault and the schema. */
export function repaired(tool: string, schema: JsonObject, given: unknown): JsonObject {
  const validate = validatorOf(schema)
  const root = { arguments: structuredClone(given ?? {}) }
  let errors: ErrorObject[] = []
  for (let round = 0; round < MAX_ROUNDS; round++) {
    if (isObject(root.arguments) && (!validate || validate(root.arguments))) return root.arguments
    errors = (isObject(root.arguments) && validate?.errors) || [NOT_AN_OBJECT]
    if (errors.filter((error) => mend(root, error)).length === 0) break
  }
  const faults = [...new Set(errors.map(inWords))].slice(0, MAX_FAULTS).join('; ')
  throw new CodedError('invalid', `${tool} was not called: ${faults}. Its schema: ${JSON.stringify(schema)}`)
}

const NOT_AN_OBJECT = {
  keyword: 'type',
  instancePath: '',
  schemaPath: '',
  params: { type: 'object' },
  message: 'must be object',
}

/** A string that is the JSON of a wanted type becomes that, unless something would be lost, as of "007". */
function mend(root: JsonObject, { keyword, instancePath, params }: ErrorObject): boolean {
  const path = `arguments${instancePath}`.split('/').map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
  const key = path.pop() ?? ''
  const owner = path.reduce((value, step) => value[step] as JsonObject, root)
  const text = owner[key]
  if (keyword !== 'type' || typeof text !== 'string') return false
  const value = tryParseJson(text)
  const wanted = String(params.type).replace('integer', 'number').split(',')
  const isExact =
    typeof value !== 'number'
      ? keepsDigits(text, value)
      : String(value) ===
        text
          .trim()
          .replace(/(\.\d+?)0+$/, '$1')
          .replace(/\.0$/, '')
  if (value === null || !wanted.includes(Array.isArray(value) ? 'array' : typeof value) || !isExact) return false
  owner[key] = value
  return true
}

/** Parsing rounds a long id. */
function keepsDigits(text: string, value: unknown): boolean {
  const again = JSON.stringify(value ?? null)
  return [...text.matchAll(/\d{16,}/g)].every(([digits]) => again.includes(digits))
}

function inWords({ instancePath, message = '', params }: ErrorObject): string {
  const detail: unknown = params.additionalProperty ?? params.allowedValues
  return `arguments${instancePath.replaceAll('/', '.')} ${message}${detail ? ` (${JSON.stringify(detail)})` : ''}`
}

function validatorOf(schema: JsonObject): ValidateFunction | undefined {
  if (!validators.has(schema)) validators.set(schema, compile(schema))
  return validators.get(schema)
}

function compile(schema: JsonObject): ValidateFunction | undefined {
  const ajv = /draft-0\d/.test(String(schema.$schema)) ? new Ajv(OPTIONS) : new Ajv2020(OPTIONS)
  for (const keyword of LEFT_TO_SERVER) ajv.removeKeyword(keyword)
  if (/"(pattern|format)":\s*"/.test(JSON.stringify(schema))) {
    // Without those two, more branches match, which these keywords would hold against the value.
    for (const keyword of ['not', 'if', 'oneOf']) ajv.removeKeyword(keyword)
    ajv.addKeyword({ keyword: 'oneOf', macro: (anyOf: unknown) => ({ anyOf }) })
  }
  try {
    return ajv.compile({ ...schema, $async: false })
  } catch {
    // The server is the judge of a schema that we cannot read.
    return undefined
  }
}
