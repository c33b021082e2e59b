// All that is read of Codex's own format. No file may replace or supplement a field of plugin.json (§5.1), and
// Codex's hooks and apps run only in Codex, which leaves the title to show.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { isObject } from '../../../../../kit/base/json.ts'
import { oneLine } from '../../../../../kit/base/text.ts'
import { readPackageJson } from './documents.ts'
import type { PackagePaths } from './paths.ts'
import type { Problems } from './problems.ts'

const CODEX_FILE = '.codex-plugin/plugin.json'

/** As in Codex, its namespace in plugin.json comes before its file. */
export async function codexDisplayName(
  paths: PackagePaths,
  extensions: unknown,
  problems: Problems,
): Promise<string | undefined> {
  const inline = isObject(extensions) && extensions['com.openai']
  const codex = isObject(inline) ? inline : await problems.isolate(CODEX_FILE, () => readPackageJson(paths, CODEX_FILE))
  const name = isObject(codex?.interface) && codex.interface.displayName
  return typeof name === 'string' ? oneLine(name, 80) : undefined
}

/** For a folder without a manifest. */
export function refuseCodexOnly({ variables }: PackagePaths): void {
  if (!existsSync(join(variables.PLUGIN_ROOT, CODEX_FILE))) return
  const message = `${CODEX_FILE} alone makes a Codex plugin, not a portable package: add a plugin.json at the root`
  throw new CodedError('unsupported', message)
}
