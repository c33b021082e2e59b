// plugin.json (§5, §8.1).
import * as Type from 'typebox'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { isObject } from '../../../../../kit/base/json.ts'
import { checked } from '../../../../../kit/base/schema.ts'
import { codexDisplayName, refuseCodexOnly } from './codex-adapter.ts'
import { closed, readPackageJson, requireVersion, unknownFields } from './documents.ts'
import type { PackagePaths } from './paths.ts'
import type { Problems } from './problems.ts'

export const MANIFEST_FILE = 'plugin.json'

export interface Manifest {
  name: string
  version?: string
  description?: string
  /** A title that the package gives itself for Codex. It identifies nothing. */
  displayName?: string
}

const text = Type.Optional(Type.String())
const authorSchema = Type.Object({ name: text, email: text, url: text })
const manifestSchema = Type.Object({
  $schema: Type.String(),
  name: Type.String({
    pattern: '^(?!.*(--|\\.\\.))[a-z0-9]([a-z0-9.-]{0,62}[a-z0-9])?$',
    description: '1 to 64 of a-z, 0-9, "." and "-", with a letter or digit at each end and no "--" or ".."',
  }),
  version: text,
  description: text,
  author: Type.Optional(authorSchema),
  homepage: text,
  repository: text,
  license: text,
  keywords: Type.Optional(Type.Array(Type.String())),
  extensions: Type.Optional(Type.Unknown()),
})

/** Throws for what is fatal to the package. */
export async function readManifest(paths: PackagePaths, problems: Problems): Promise<Manifest> {
  const json = await readPackageJson(paths, MANIFEST_FILE)
  if (!json) {
    refuseCodexOnly(paths)
    throw new CodedError('not-found', `There is no ${MANIFEST_FILE} in ${paths.variables.PLUGIN_ROOT}`)
  }
  requireVersion(json, 'plugin')
  for (const key of unknownFields(manifestSchema, json))
    problems.add(MANIFEST_FILE, `Unknown field "${key}" is ignored`)
  const { name, version, description, author = {}, extensions = {} } = checked(manifestSchema, json, 'manifest')
  closed(authorSchema, author, 'manifest.author')
  if (!isObject(extensions)) problems.add(MANIFEST_FILE, '"extensions" is ignored, because it is not an object')
  const displayName = await codexDisplayName(paths, extensions, problems)
  return {
    name,
    ...(version && { version }),
    ...(description && { description }),
    ...(displayName && { displayName }),
  }
}
