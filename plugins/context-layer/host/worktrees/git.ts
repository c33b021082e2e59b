// Git, outside the sandbox, on a repository whose configuration and attributes the model may have written.
import { execFile } from 'node:child_process'
import { devNull } from 'node:os'
import { CodedError, hasCode } from '../../../../kit/base/errors.ts'
import { oneLine } from '../../../../kit/base/text.ts'

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024
/** Each of these would name a program to run, or lead to one. */
const SWITCHED_OFF = {
  'core.hooksPath': devNull,
  'core.fsmonitor': 'false',
  'gc.auto': '0',
  'maintenance.auto': 'false',
  'submodule.recurse': 'false',
  'merge.verifySignatures': 'false',
  'log.showSignature': 'false',
}
const FALLBACK_IDENTITY = { 'user.name': 'DSH Sidekick', 'user.email': 'sidekick@localhost' }

/** A working tree and its git directory, both given, so that no `.git` file in it has a say. */
export interface Checkout {
  folder: string
  gitDir: string
  commonDir: string
}

export interface Outcome {
  output: string
  code: number
  errors: string
}

export class Git {
  readonly checkout: Checkout
  /** The names of the filters that are configured, and are not run. */
  readonly filters: string[]
  readonly #env: NodeJS.ProcessEnv

  /** Make one for each piece of work, since it reads the configuration that is there now. */
  static async in(checkout: Checkout): Promise<Git> {
    const listing = ['--git-dir', checkout.gitDir, 'config', '--list', '--name-only', '-z']
    return new Git(checkout, records(succeeded(await runGit(checkout.folder, listing))))
  }

  private constructor(checkout: Checkout, keys: string[]) {
    const named = (pattern: RegExp): string[] => keys.flatMap((key) => pattern.exec(key)?.[1] ?? [])
    this.checkout = checkout
    this.filters = named(/^filter\.(.+)\.\w+$/s)
    const overrides = [
      ...Object.entries(SWITCHED_OFF),
      ...Object.entries(FALLBACK_IDENTITY).filter(([key]) => !keys.includes(key)),
      ...this.filters.flatMap((name) =>
        ['clean', 'smudge', 'process', 'required'].map((key) => [`filter.${name}.${key}`, '']),
      ),
      // A file that needs a driver of its own counts as a conflict.
      ...named(/^(merge\..+\.driver)$/s).map((key) => [key, 'exit 1']),
      ...named(/^(branch\..+\.mergeoptions|hook\..+\.event)$/s).map((key) => [key, '']),
    ]
    this.#env = {
      ...Object.fromEntries(
        overrides.flatMap(([key, value], index) => [
          [`GIT_CONFIG_KEY_${index}`, key],
          [`GIT_CONFIG_VALUE_${index}`, value],
        ]),
      ),
      GIT_CONFIG_COUNT: String(overrides.length),
    }
  }

  /** Throws `git-failed` with git's own words. */
  async run(...args: string[]): Promise<string> {
    return succeeded(await this.attempt(args))
  }

  /** For a command that prints one line. */
  async line(...args: string[]): Promise<string> {
    return (await this.run(...args)).trim()
  }

  attempt(args: string[], input = ''): Promise<Outcome> {
    const { folder, gitDir } = this.checkout
    return runGit(folder, ['--git-dir', gitDir, '--work-tree', folder, ...args], this.#env, input)
  }
}

/** Only for a command that reads no file of the working tree, and so runs nothing. */
export function runGit(cwd: string, args: string[], extra: NodeJS.ProcessEnv = {}, input = ''): Promise<Outcome> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!AUTHOR_|COMMITTER_)/.test(name))
  // With no protocol allowed, a partial clone cannot fetch, which would run its ssh command or credential helper.
  const env = { ...Object.fromEntries(inherited), ...extra, GIT_ALLOW_PROTOCOL: 'none', GIT_OPTIONAL_LOCKS: '0' }
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      args,
      { cwd, env, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true },
      (error, output, errors) => {
        if (hasCode(error, 'ENOENT')) reject(new CodedError('unsupported', `git is not installed, or ${cwd} is gone`))
        else resolve({ output, errors: errors || (error?.message ?? ''), code: error ? Number(error.code) || -1 : 0 })
      },
    )
    // Most commands end without reading it.
    child.stdin?.on('error', () => undefined).end(input)
  })
}

export function succeeded({ output, code, errors }: Outcome): string {
  if (code !== 0) throw new CodedError('git-failed', `git failed: ${oneLine(errors, 1000)}`)
  return output
}

/** Of output that `-z` has asked for. */
export function records(output: string): string[] {
  return output.split('\0').filter(Boolean)
}
