import type { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { Connection } from 'puppeteer-core/internal/cdp/Connection.js'
import { PipeTransport } from 'puppeteer-core/internal/node/PipeTransport.js'
import { browserFlags } from './browser-flags.ts'
import { Program } from './program.ts'

const ANSWER_MS = 20_000
/** From its pipe closing to its exit. */
const EXIT_MS = 200

/** The browser, and DevTools over a pipe. It ends by itself when that pipe closes, so it cannot outlive the host. */
export class Browser {
  readonly devTools: Connection
  /** Resolves to why it ended. */
  readonly ended: Promise<string>
  readonly #program: Program

  constructor(file: string, profile: string, signal: AbortSignal) {
    signal.throwIfAborted()
    this.#program = new Program(file, browserFlags(profile), { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] })
    const [, , , commands, replies] = this.#program.process.stdio
    this.devTools = new Connection('', new PipeTransport(commands as Writable, replies as Readable), 0, ANSWER_MS)
    const close = (): void => void this.close()
    signal.addEventListener('abort', close)
    this.ended = this.#program.ended.finally(() => {
      signal.removeEventListener('abort', close)
      this.devTools.dispose()
    })
  }

  /** Where a command failed because the browser went away, that is the better thing to say. */
  readonly explain = async (error: unknown): Promise<never> => {
    const cause = await Promise.race([this.ended, sleep(EXIT_MS)])
    throw cause ? new Error(cause) : error
  }

  close(): Promise<void> {
    // It may end before it answers.
    const ask = async (): Promise<unknown> => this.devTools.send('Browser.close')
    return this.#program.end(() => void ask().catch(() => undefined))
  }
}
