// What a checkout holds that no commit does, and putting it into one.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { CodedError } from '../../../../kit/base/errors.ts'
import { records, succeeded, type Git } from './git.ts'

const NAMES_SHOWN = 20

export interface Changes {
  uncommitted: string[]
  /** Repositories inside it. A commit would hold none of their files. */
  nested: string[]
  ignored: string[]
}

export async function changesIn(git: Git): Promise<Changes> {
  // Looking into a submodule would run git there, with that repository's own configuration.
  const options = [
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
    '--ignored=matching',
    '--ignore-submodules=all',
  ]
  const [status, index] = await Promise.all([git.run('status', ...options), git.run('ls-files', '--stage', '-z')])
  const marked = (isIgnored: boolean): string[] =>
    records(status).flatMap((line) => (line.startsWith('!!') === isIgnored ? line.slice(3) : []))
  const nested = marked(false).filter((path) => path.endsWith('/'))
  for (const path of records(index).flatMap((line) => /^160000 [^\t]+\t(.+)$/s.exec(line)?.[1] ?? [])) {
    if ((await readdir(join(git.checkout.folder, path)).catch(() => [])).length > 0) nested.push(`${path}/`)
  }
  return { uncommitted: marked(false).filter((path) => !path.endsWith('/')), nested, ignored: marked(true) }
}

/** Onto the branch that is checked out there. Does nothing if nothing has changed. */
export async function commitAll(git: Git, message: string): Promise<void> {
  const { uncommitted } = await changesIn(git)
  if (uncommitted.length === 0) return
  await refuseFiltered(git, uncommitted)
  succeeded(
    await git.attempt(
      ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'],
      `${uncommitted.join('\0')}\0`,
    ),
  )
  const parent = await git.line('rev-parse', '--verify', 'HEAD')
  const commit = await makeCommit(git, await git.line('write-tree'), [parent], message)
  await git.run('update-ref', '-m', 'commit', 'HEAD', commit, parent)
}

export async function makeCommit(git: Git, tree: string, parents: string[], message: string): Promise<string> {
  const args = ['commit-tree', '--no-gpg-sign', ...parents.flatMap((parent) => ['-p', parent]), tree]
  return succeeded(await git.attempt(args, `${message.replaceAll('\0', '')}\n`)).trim()
}

/** Without its filter, a large file would be committed whole, and a secret one unencrypted. */
export async function refuseFiltered(git: Git, paths: string[]): Promise<void> {
  if (git.filters.length === 0) return
  const fields = succeeded(await git.attempt(['check-attr', '-z', '--stdin', 'filter'], paths.join('\0'))).split('\0')
  const filtered = fields.filter((_, index) => index % 3 === 0 && git.filters.includes(fields[index + 2] ?? ''))
  if (filtered.length === 0) return
  throw new CodedError(
    'filtered',
    `These need a git filter, such as LFS, so use your own git for them: ${listOf(filtered)}`,
  )
}

export function listOf(names: string[]): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : ''
  return names.slice(0, NAMES_SHOWN).join(', ') + more
}
