import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { basename } from 'node:path'
import { oneLine } from '../../../../kit/base/text.ts'

const GRACE_MS = 3000

/** A child process that can neither end the host by an error nor hold it up when asked to go. */
export class Program {
  readonly process: ChildProcess
  /** Resolves to why it ended. Never rejects. */
  readonly ended: Promise<string>

  constructor(file: string, args: string[], options: SpawnOptions) {
    // Both programs use GTK on Linux, which would load 30 MB of OpenGL only to look at it.
    const child = (this.process = spawn(file, args, { ...options, env: { ...process.env, GDK_GL: 'disable' } }))
    let lastWords = ''
    // A broken pipe means that it has ended, which is reported below.
    for (const stream of child.stdio) stream?.on('error', () => undefined)
    child.stderr
      ?.setEncoding('utf8')
      .on('data', (text: string) => (lastWords = text.trim().split('\n').at(-1) || lastWords))
    this.ended = new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(message))
      child.on('exit', (code, signal) => {
        const how = `${basename(file)} ended with ${signal ?? `code ${String(code)}`}.`
        // Its last words may still be in the pipe, which its own children can keep open.
        setTimeout(() => resolve(signal ? how : `${how} ${oneLine(lastWords, 300)}`.trim()), 20)
      })
    })
  }

  /** `ask` tells it to end in its own way. */
  async end(ask: () => void): Promise<void> {
    const timer = setTimeout(() => this.process.kill('SIGKILL'), GRACE_MS)
    ask()
    await this.ended
    clearTimeout(timer)
  }
}
