import { mkdir, readdir, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { runGit, type GitRun } from './git-process.ts'
import { tooLarge, type Bounds } from './limits.ts'
import type { GitPlan } from './plan.ts'
import { unpackTar } from './tar.ts'
import { partsOf } from './tree-writer.ts'

/** The files exactly as they were committed, whatever the repository's .gitattributes ask for. */
const ATTRIBUTES = '* -export-ignore -export-subst -filter -ident -text -working-tree-encoding\n'
const SIZE_CHECK_MS = 200

/**
 * Writes one commit's files to `root`, and returns the folder in it that the plan names.
 * Nothing is checked out: the files come as an archive, under the limits of any other.
 */
export async function fetchGit(plan: GitPlan, folder: string, root: string, bounds: Bounds): Promise<string> {
  const git = { folder, isPlainHttp: plan.url.startsWith('http:'), signal: bounds.signal }
  await runGit(git, ['init', '--quiet', '--bare', '--template='], text)
  await mkdir(join(folder, 'info'), { recursive: true })
  await writeFile(join(folder, 'info', 'attributes'), ATTRIBUTES)
  const [ref, path] = plan.refAndFolder ? await splitRef(git, plan.url, plan.refAndFolder) : [plan.ref ?? 'HEAD', '']
  if (!/^[^\s:*+^-][^\s:*]*$/.test(ref)) throw new CodedError('invalid', `"${ref}" is not a branch, a tag or a commit`)
  const wanted = join(root, ...partsOf(path))
  await fetchCommit(git, plan.url, ref, bounds.limits.downloadBytes)
  await runGit(git, ['archive', '--format=tar', `FETCH_HEAD:${path}`], (tar) => unpackTar(tar, wanted, bounds))
  return wanted
}

/** A branch's name may hold slashes. What is no branch or tag is a commit, and has none. */
async function splitRef(git: GitRun, url: string, parts: string[]): Promise<[ref: string, folder: string]> {
  const prefixes = parts.map((_, index) => parts.slice(0, index + 1).join('/'))
  const listed = await runGit(git, ['ls-remote', '--heads', '--tags', '--', url, ...prefixes], text)
  const refs = listed.split('\n').map((line) => line.replace(/^\w+\trefs\/\w+\//, ''))
  const length = prefixes.findLastIndex((prefix) => refs.includes(prefix)) + 1 || 1
  return [parts.slice(0, length).join('/'), parts.slice(length).join('/')]
}

/** Git has no limit of its own on what it fetches, so the pack is watched as it grows. */
async function fetchCommit(git: GitRun, url: string, ref: string, maxBytes: number): Promise<void> {
  const packs = join(git.folder, 'objects', 'pack')
  const overflow = new AbortController()
  const signal = AbortSignal.any([git.signal, overflow.signal])
  const checkSize = async (): Promise<void> => {
    const files = await Promise.all((await readdir(packs)).map((name) => stat(join(packs, name))))
    if (files.some(({ size }) => size > maxBytes)) overflow.abort(tooLarge('The download', maxBytes))
  }
  // Git renames its files as it goes. The next look finds them.
  const timer = setInterval(() => void checkSize().catch(() => undefined), SIZE_CHECK_MS)
  try {
    const options = ['--quiet', '--keep', '--depth=1', '--no-tags', '--no-recurse-submodules']
    await runGit({ ...git, signal }, ['-c', 'fetch.unpackLimit=1', 'fetch', ...options, '--', url, ref], text)
  } finally {
    clearInterval(timer)
  }
  await checkSize()
  signal.throwIfAborted()
}
