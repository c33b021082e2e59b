// A repository's worktrees of ours. Their folders and branches are the only record, so a crash can leave none behind unlisted.
import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { realPathOf } from '../../../../kit/access/containment.ts'
import { CodedError } from '../../../../kit/base/errors.ts'
import { Serial } from '../../../../kit/base/serial.ts'
import type { WorktreeView } from '../../state.ts'
import { outsideWorktrees, WORKTREES_FOLDER } from '../config/paths.ts'
import { changesIn, commitAll, listOf, type Changes } from './changes.ts'
import { Git, runGit, type Checkout } from './git.ts'
import { mergeInto } from './merge.ts'

const NAME_PATTERN = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,47}$/u
const BRANCH_PREFIX = 'sidekick/'
/** Git's own locks make a second writer fail, and not wait. */
const writing = new Serial()

export const branchOf = (name: string): string => BRANCH_PREFIX + name

export class Worktrees {
  /** The one that the workspace is in, if any. */
  readonly current: string | undefined
  readonly #main: Checkout
  /** From the top of the repository to the workspace. */
  readonly #inner: string

  /** Throws `no-repository`. For a workspace in one of the worktrees, gives those of the checkout that it belongs to. */
  static async of(given: string | undefined): Promise<Worktrees> {
    const real = realPathOf(given ?? '')
    const workspace = outsideWorktrees(real)
    const args = ['rev-parse', '--path-format=absolute', '--git-dir', '--git-common-dir', '--show-prefix']
    const { code, output } = await runGit(workspace, args)
    const [gitDir = '', commonDir = '', inner = ''] = output.split('\n')
    // Not git's own word on where the top is, which its configuration can change.
    const folder = resolve(workspace, relative(inner, '.'))
    if (code !== 0 || !given || !existsSync(join(folder, '.git'))) {
      throw new CodedError('no-repository', `${workspace} is not in a git repository`)
    }
    const current = real === workspace ? undefined : relative(join(folder, WORKTREES_FOLDER), real).split(sep)[0]
    return new Worktrees({ folder, gitDir: resolve(gitDir), commonDir: resolve(commonDir) }, inner, current)
  }

  private constructor(main: Checkout, inner: string, current: string | undefined) {
    this.current = current
    this.#main = main
    this.#inner = inner
  }

  /** The same part of the repository as the workspace is. */
  workspaceIn(name: string): string {
    return resolve(this.#folderOf(name), this.#inner)
  }

  /** From the commit that is checked out. Uncommitted changes stay where they are. */
  create(name: string): Promise<void> {
    const folder = this.#folderOf(name)
    return writing.run(async () => {
      const git = await Git.in(this.#main)
      if ((await git.attempt(['rev-parse', '--verify', 'HEAD'])).code !== 0) {
        throw new CodedError('no-commit', 'This repository has no commit yet, and a worktree starts from one')
      }
      if ((await this.#names(git)).some((taken) => taken.toLowerCase() === name.toLowerCase())) {
        throw new CodedError('taken', `There is a worktree "${name}" already`)
      }
      if ((await git.attempt(['show-ref', '--verify', 'refs/heads/sidekick'])).code === 0) {
        throw new CodedError(
          'taken',
          `Git cannot make ${branchOf(name)} beside a branch named sidekick. Rename that one`,
        )
      }
      await mkdir(dirname(folder), { recursive: true })
      await writeFile(join(dirname(folder), '.gitignore'), '*\n', { flag: 'wx' }).catch(() => undefined)
      await git.run('worktree', 'add', '--quiet', '--no-checkout', '--no-track', '-b', branchOf(name), folder, 'HEAD')
      await (await this.#gitIn(name)).run('read-tree', '--reset', '-u', 'HEAD')
      await mkdir(this.workspaceIn(name), { recursive: true })
    })
  }

  async list(): Promise<WorktreeView[]> {
    const git = await Git.in(this.#main)
    return Promise.all((await this.#names(git)).map((name) => this.#describe(git, name)))
  }

  async describe(name: string): Promise<WorktreeView> {
    return this.#describe(await this.#gitThatHas(name), name)
  }

  /** Throws `not-found`. This and the next two are parts of `describe`, which starts many times as many processes. */
  async require(name: string): Promise<void> {
    await this.#gitThatHas(name)
  }

  async hasUncommitted(name: string): Promise<boolean> {
    const { uncommitted, nested } = await changesIn(await this.#gitIn(name))
    return uncommitted.length + nested.length > 0
  }

  async diffstat(name: string): Promise<string> {
    return diffstatOf(await Git.in(this.#main), name)
  }

  commit(name: string, message: string): Promise<void> {
    return writing.run(async () => {
      const git = await this.#gitIn(name)
      const { output } = await git.attempt(['symbolic-ref', '--quiet', 'HEAD'])
      if (output.trim() !== `refs/heads/${branchOf(name)}`) {
        throw new CodedError('moved', `The worktree "${name}" is no longer on its branch`)
      }
      await commitAll(git, message)
    })
  }

  /** The commits of its branch, into the user's checkout or into another worktree. Resolves to the paths that changed. */
  merge(name: string, into?: string): Promise<string[]> {
    this.#folderOf(name)
    return writing.run(async () => {
      const main = await Git.in(this.#main)
      if (!into) return mergeInto(main, branchOf(name))
      // One is removed only once the user's checkout has all of its commits.
      const isRemoved = !(await this.#names(main)).includes(name)
      return mergeInto(
        await this.#gitIn(into),
        branchOf(name),
        isRemoved ? await main.line('rev-parse', 'HEAD') : undefined,
      )
    })
  }

  /** Refuses, with the list of it, if work would be lost. */
  remove(name: string, mayLoseIgnored: boolean): Promise<void> {
    return writing.run(async () => {
      const { uncommitted, unmerged, ignored } = await this.describe(name)
      const lost = [
        ...(uncommitted.length > 0 ? [`uncommitted changes (${listOf(uncommitted)})`] : []),
        ...(unmerged.length > 0 ? [`unmerged commits (${listOf(unmerged)})`] : []),
      ]
      if (lost.length > 0)
        throw new CodedError('has-work', `"${name}" is not removed, since it has ${lost.join(' and ')}`)
      await this.#refuseIfOnlyHolder(name)
      if (ignored.length > 0 && !mayLoseIgnored) {
        throw new CodedError('has-ignored', `"${name}" has files that git ignores: ${listOf(ignored)}`)
      }
      const gitDir = await this.#gitDirOf(name)
      for (const folder of [this.#folderOf(name), gitDir])
        if (folder) await rm(folder, { recursive: true, force: true })
      // It stays if the user has it checked out elsewhere, or may be gone already.
      await (await Git.in(this.#main)).attempt(['branch', '--quiet', '-D', branchOf(name)])
    })
  }

  /** What is merged into a detached HEAD is dropped by the next checkout, or by aborting a rebase. */
  async #refuseIfOnlyHolder(name: string): Promise<void> {
    const git = await Git.in(this.#main)
    if ((await git.attempt(['symbolic-ref', '--quiet', 'HEAD'])).code === 0) return
    const others = ['--not', `--exclude=${branchOf(name)}`, '--branches', '--remotes', '--tags']
    if (await git.line('rev-list', '-1', '--ignore-missing', `refs/heads/${branchOf(name)}`, ...others, '--')) {
      throw new CodedError(
        'has-work',
        `"${name}" is not removed, since HEAD is detached and no other branch has its commits`,
      )
    }
  }

  async #gitThatHas(name: string): Promise<Git> {
    const git = await Git.in(this.#main)
    if (!(await this.#names(git)).includes(name)) throw new CodedError('not-found', `There is no worktree "${name}"`)
    return git
  }

  async #names(git: Git): Promise<string[]> {
    const branches = await git.line('for-each-ref', '--format=%(refname:lstrip=3)', `refs/heads/${BRANCH_PREFIX}`)
    const folders = await readdir(join(this.#main.folder, WORKTREES_FOLDER)).catch(() => [])
    return [...new Set([...branches.split('\n'), ...folders])].filter(isName).sort()
  }

  async #describe(git: Git, name: string): Promise<WorktreeView> {
    const [folder, branch] = [this.#folderOf(name), `refs/heads/${branchOf(name)}`]
    const found = existsSync(folder) ? await this.#gitIn(name).catch(() => undefined) : undefined
    // Its index is the last thing that `create` writes. Without one, every file would count as deleted.
    const own = found && existsSync(join(found.checkout.gitDir, 'index')) ? found : undefined
    // What a crash has left of a folder may hold anything.
    const stray = async (): Promise<Changes> => ({
      uncommitted: [],
      nested: [],
      ignored: await readdir(folder).catch(() => []),
    })
    const { uncommitted, nested, ignored } = await (own ? changesIn(own) : stray())
    const head = own ? [await own.line('rev-parse', '--verify', 'HEAD')] : []
    const log = await git.line(
      'log',
      '--ignore-missing',
      '--no-patch',
      '--format=%h %s',
      branch,
      ...head,
      '^HEAD',
      '--',
    )
    return {
      ...{ name, folder, ignored, branch: branchOf(name), isWhole: own !== undefined },
      uncommitted: [...uncommitted, ...nested],
      unmerged: log.split('\n').filter(Boolean),
      diffstat: log ? await diffstatOf(git, name) : '',
    }
  }

  #folderOf(name: string): string {
    if (!isName(name))
      throw new CodedError(
        'invalid',
        'A name has up to 48 letters, digits, "-" and "_", and begins with a letter or a digit',
      )
    const folder = join(this.#main.folder, WORKTREES_FOLDER, name)
    // A repository can bring a link in its place, and lead our writes anywhere.
    if (realPathOf(folder) !== folder) throw new CodedError('invalid', `${folder} is behind a symbolic link`)
    return folder
  }

  /** By the repository's own list, and not by the `.git` file in the worktree. */
  async #gitDirOf(name: string): Promise<string | undefined> {
    const parent = join(this.#main.commonDir, 'worktrees')
    for (const gitDir of (await readdir(parent).catch(() => [])).map((entry) => join(parent, entry))) {
      const link = await readFile(join(gitDir, 'gitdir'), 'utf8').catch(() => '')
      if (resolve(gitDir, link.trim()) === join(this.#folderOf(name), '.git') && realPathOf(gitDir) === gitDir)
        return gitDir
    }
    return undefined
  }

  async #gitIn(name: string): Promise<Git> {
    const gitDir = await this.#gitDirOf(name)
    if (!gitDir) throw new CodedError('not-found', `There is no worktree "${name}"`)
    return Git.in({ ...this.#main, folder: this.#folderOf(name), gitDir })
  }
}

async function diffstatOf(git: Git, name: string): Promise<string> {
  const options = ['--stat=100', '--stat-count=30', '--no-color', '--no-ext-diff', '--no-textconv']
  return (await git.attempt(['diff', ...options, `HEAD...refs/heads/${branchOf(name)}`, '--'])).output.trimEnd()
}

function isName(name: string): boolean {
  return NAME_PATTERN.test(name)
}
