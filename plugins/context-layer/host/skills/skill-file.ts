// The format of SKILL.md, read in two ways: as people write it, and as the Agent Skills specification demands.
import { basename, dirname } from 'node:path'
import * as Type from 'typebox'
import { isMap, isScalar, parse, parseDocument } from 'yaml'
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import type { JsonObject } from '../../../../kit/base/json.ts'
import { checked } from '../../../../kit/base/schema.ts'
import { oneLine } from '../../../../kit/base/text.ts'
import { hashOf } from '../config/paths.ts'

export const SKILL_FILE = 'SKILL.md'
export const MAX_SKILL_BYTES = 2 * 1024 * 1024
const MAX_NAME_LENGTH = 64

export interface Skill {
  name: string
  description: string
  folder: string
  file: string
  body: string
  whenToUse?: string
  isForModel: boolean
  isForUser: boolean
}

/** Something that was left out, and why. */
export interface Problem {
  where: string
  message: string
}

/** A file's content, which does not depend on where the file is. */
export interface SkillText {
  /** By key in lower case, without `-` and `_`. */
  fields: Map<string, string>
  body: string
}

// The specification closes no list of fields, and real skills carry those of other clients.
const frontMatterSchema = Type.Object({
  name: Type.String({
    pattern: '^[a-z0-9]+(-[a-z0-9]+)*$',
    maxLength: MAX_NAME_LENGTH,
    description: '1 to 64 of a-z, 0-9 and single hyphens between them',
  }),
  description: Type.String({ pattern: '\\S', maxLength: 1024, description: 'text of 1 to 1024 characters' }),
  license: Type.Optional(Type.String()),
  compatibility: Type.Optional(Type.String({ minLength: 1, maxLength: 500 })),
  metadata: Type.Optional(Type.Object({}, { additionalProperties: Type.String() })),
  'allowed-tools': Type.Optional(Type.String()),
})

export function parseHandWritten(text: string): SkillText {
  if (text.trim() === '') throw new CodedError('invalid', 'The file is empty')
  const { frontMatter = '', body } = split(text.replace(/^\s*\n|^[ \t]+/, ''))
  // Field by field, so that one which is not YAML spoils no other.
  return { fields: fieldsOf(frontMatter.split(/^(?=[\w-]+[ \t]*[:：](?!\/\/))/m).flatMap(entriesIn)), body }
}

/** Throws for whatever breaks the specification. */
export function conformingSkill(text: string, file: string): Skill {
  const { frontMatter, body } = split(text)
  if (frontMatter === undefined) throw new CodedError('invalid', 'The file must start with front matter: a "---" line')
  const given: JsonObject & { name: string } = checked(frontMatterSchema, strictYaml(frontMatter), 'front matter')
  const folderName = basename(dirname(file))
  if (given.name !== folderName) {
    throw new CodedError('invalid', `The name "${given.name}" must be that of its folder, "${folderName}"`)
  }
  const skill = skillOf({ fields: fieldsOf(entriesIn(frontMatter)), body }, file)
  return { ...skill, name: given.name }
}

export function skillOf({ fields, body }: SkillText, file: string): Skill {
  const folder = dirname(file)
  const title = fields.get('name') ?? basename(folder)
  const description = fields.get('description') ?? oneLine(/[\p{L}\p{N}].*/u.exec(body)?.[0] ?? title, 200)
  const whenToUse = fields.get('whentouse')
  const name = latinName(title)
  return {
    name: name ?? latinName(basename(folder)) ?? `${slugOf(title) || 'skill'}-${hashOf(title).slice(0, 6)}`,
    description: name ? description : `${title}: ${description}`,
    folder,
    file,
    body,
    ...(whenToUse && { whenToUse }),
    isForModel: flagIn(fields, 'disable-model-invocation') !== true,
    isForUser: flagIn(fields, 'user-invocable') !== false,
  }
}

function strictYaml(frontMatter: string): unknown {
  try {
    // The leading line makes the line numbers of errors those of the file.
    return parse(`\n${frontMatter}`, { schema: 'failsafe', logLevel: 'error' })
  } catch (cause) {
    throw new CodedError('invalid', `The front matter is not YAML: ${messageOf(cause).replace(/:\n.*/s, '')}`, {
      cause,
    })
  }
}

function split(text: string): { frontMatter?: string; body: string } {
  const lines = text.split(/\r\n?|\n/)
  const isFence = (line = ''): boolean => line.trimEnd() === '---'
  if (!isFence(lines[0])) return { body: lines.join('\n').trim() }
  const end = lines.findIndex((line, index) => index > 0 && isFence(line))
  if (end < 0) throw new CodedError('invalid', 'The front matter has no closing "---" line')
  const body = lines.slice(end + 1).join('\n')
  return { frontMatter: lines.slice(1, end).join('\n'), body: body.trim() }
}

/** What YAML does not read as text, such as `description: Use when: asked`, is taken as it is written. */
function entriesIn(yaml: string): [string, string][] {
  const { contents, errors } = parseDocument(yaml, { schema: 'failsafe' })
  const pairs = errors.length === 0 && isMap(contents) ? contents.items : []
  const entries = pairs.flatMap<[string, string]>(({ key, value }) =>
    isScalar(value) ? [[String(key), String(value.value)]] : [],
  )
  const [, key, value = ''] = /^([\w-]+)[ \t]*[:：](.*)/s.exec(yaml) ?? []
  return entries.length > 0 || key === undefined ? entries : [[key, value.replace(/\s+/g, ' ')]]
}

const plainKey = (key: string): string => key.toLowerCase().replace(/[-_]/g, '')

function fieldsOf(entries: [string, string][]): Map<string, string> {
  return new Map(entries.filter(([, value]) => value.trim()).map(([key, value]) => [plainKey(key), value.trim()]))
}

/** A value that is not understood is refused, since it may have been meant to keep the skill from the model. */
function flagIn(fields: Map<string, string>, key: string): boolean | undefined {
  const value = fields.get(plainKey(key))
  if (value === undefined) return undefined
  if (/^(true|yes|on|1)$/i.test(value)) return true
  if (/^(false|no|off|0)$/i.test(value)) return false
  throw new CodedError('invalid', `${key} must be true or false, not "${value}"`)
}

const withoutAccents = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

export function slugOf(text: string): string {
  const slug = withoutAccents(text).replace(/[^a-z0-9]+/g, '-')
  return slug.slice(0, MAX_NAME_LENGTH).replace(/^-|-$/g, '')
}

/** The name as the host accepts it, unless that would lose letters. */
function latinName(text: string): string | undefined {
  return /(?![a-z])\p{L}/u.test(withoutAccents(text)) ? undefined : slugOf(text) || undefined
}
