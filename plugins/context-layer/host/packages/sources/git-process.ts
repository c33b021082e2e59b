import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { devNull } from 'node:os'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { CodedError, hasCode } from '../../../../../kit/base/errors.ts'
import { oneLine } from '../../../../../kit/base/text.ts'
import { endProcessTree, OWN_GROUP } from '../../process-tree.ts'

export interface GitRun {
  /** A bare repository of our own. */
  folder: string
  /** Plain http is for a URL that was checked to be on this machine, so no redirect is followed from it. */
  isPlainHttp: boolean
  signal: AbortSignal
}

/** Runs git with the user's credentials and proxy, but with no prompt, hook or transport that runs a command. */
export async function runGit<T>(
  { folder, isPlainHttp, signal }: GitRun,
  args: string[],
  read: (output: Readable) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted()
  const settings = [`core.hooksPath=${devNull}`, 'gc.auto=0', 'maintenance.auto=false', 'core.autocrlf=false']
  if (isPlainHttp) settings.push('http.followRedirects=false')
  const child = spawn('git', ['--git-dir', folder, ...settings.flatMap((setting) => ['-c', setting]), ...args], {
    // A session of its own has no terminal for ssh to ask on, and can be ended with its helpers.
    ...OWN_GROUP,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      ...process.env,
      GIT_ALLOW_PROTOCOL: isPlainHttp ? 'http' : 'https:ssh:file',
      GIT_TERMINAL_PROMPT: '0',
      GIT_ASKPASS: '',
      SSH_ASKPASS_REQUIRE: 'never',
      GCM_INTERACTIVE: 'never',
    },
  })
  const stop = (): void => endProcessTree(child, 'SIGKILL')
  signal.addEventListener('abort', stop)
  const reading = read(child.stdout)
  const [result, exit, errors] = await Promise.allSettled([reading, once(child, 'exit'), text(child.stderr)])
  signal.removeEventListener('abort', stop)
  signal.throwIfAborted()
  if (exit.status === 'rejected') {
    throw hasCode(exit.reason, 'ENOENT')
      ? new CodedError('unsupported', 'This source needs git installed')
      : exit.reason
  }
  // A reader that gives up ends git by closing the pipe, and knows the cause better than git does.
  const complaint = errors.status === 'fulfilled' ? oneLine(errors.value, 400) : ''
  const isReadersFault = result.status === 'rejected' && (result.reason instanceof CodedError || complaint === '')
  if (child.exitCode === 0 || isReadersFault) return reading
  throw new CodedError('unreachable', `git failed: ${complaint}`)
}
