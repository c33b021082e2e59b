// The SDK's own stdio transport ends only the process that it started, which is often just `npx` or a shell.
import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { ReadBuffer, serializeMessage } from '@modelcontextprotocol/sdk/shared/stdio.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js'
import spawn from 'cross-spawn'
import { CodedError, hasCode, messageOf } from '../../../../kit/base/errors.ts'
import { endProcessTree, OWN_GROUP } from '../process-tree.ts'
import type { Launch } from './launch.ts'

const MAX_MESSAGE_BYTES = 64 * 1024 * 1024
/** After its input has closed, and again after it has been asked to end. */
const GRACE_MS = 1000
/** A server gets a secret only by naming it. */
const WITHHELD = /KEY|PASSWORD|SECRET|TOKEN|^DSH_/i

export class ChildTransport implements Transport {
  onclose?: () => void
  onmessage?: (message: JSONRPCMessage) => void
  readonly #launch: Extract<Launch, { type: 'stdio' }>
  readonly #log: (text: string) => void
  readonly #buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_BYTES })
  #child: ChildProcess | undefined

  constructor(launch: Extract<Launch, { type: 'stdio' }>, log: (text: string) => void) {
    this.#launch = launch
    this.#log = log
  }

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.#launch
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)))
    const child = spawn(command, args, { ...OWN_GROUP, cwd, env: { ...inherited, ...env } })
    const kill = (): void => endProcessTree(child, 'SIGKILL')
    this.#child = child
    process.once('exit', kill)
    child.once('exit', kill).once('close', (code, signal) => {
      process.off('exit', kill)
      this.#child = undefined
      if (child.pid && code !== 0) this.#log(`The process ended with ${signal ?? `exit code ${code ?? ''}`}.\n`)
      this.onclose?.()
    })
    // A helper that has left the process group can hold the pipes open, and "close" waits for them.
    const letGo = (): void => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy())
    child.once('exit', () => setTimeout(letGo, GRACE_MS).unref())
    // A broken pipe is followed by "close", and a failure to start is thrown below.
    for (const emitter of [child, child.stdin]) emitter?.on('error', () => undefined)
    child.stderr?.setEncoding('utf8').on('data', this.#log)
    child.stdout?.on('data', (chunk: Buffer) => this.#read(chunk, kill))
    await once(child, 'spawn').catch((cause: unknown) => {
      const why = hasCode(cause, 'ENOENT') ? `it is not on the PATH, or ${cwd ?? ''} does not exist` : messageOf(cause)
      throw new CodedError('start-failed', `"${command}" cannot be run: ${why}`, { cause })
    })
  }

  send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(serializeMessage(message))
    return Promise.resolve()
  }

  async close(): Promise<void> {
    const child = this.#child
    if (!child) return
    child.stdin?.end()
    const timers = (['SIGTERM', 'SIGKILL'] as const).map((signal, index) =>
      setTimeout(endProcessTree, GRACE_MS * (index + 1), child, signal),
    )
    if (child.pid && child.exitCode === null && child.signalCode === null) await once(child, 'exit')
    timers.forEach(clearTimeout)
  }

  #read(chunk: Buffer, kill: () => void): void {
    try {
      this.#buffer.append(chunk)
    } catch (error) {
      this.#log(`${messageOf(error)}\n`)
      kill()
    }
    for (;;) {
      try {
        const message = this.#buffer.readMessage()
        if (!message) return
        this.onmessage?.(message)
      } catch {
        // Many servers print a greeting.
        this.#log('(A line of its output was not MCP.)\n')
      }
    }
  }
}
