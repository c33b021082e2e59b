// The resident window from outside. It has no debugging port, so this sees what a user and the system see.
import { readdir, readFile, readlink } from 'node:fs/promises'
import type { CallReply, Frame } from '../../kit/chat/link/protocol.ts'
import { resultOf } from '../../kit/chat/link/web/post.ts'
import { shellTopic, type ShellState } from '../../plugins/floating-assistant/shell-state.ts'
import type { Desktop } from './desktop.ts'
import type { Host } from './host.ts'
import { until } from './until.ts'

export const HOTKEY = 'ctrl+shift+space'
const LISTENING = '0A'

export interface ShellProcess {
  pid: number
  command: string
}

export class ResidentShell {
  readonly #host: Host
  readonly #desktop: Desktop

  constructor(host: Host, desktop: Desktop) {
    this.#host = host
    this.#desktop = desktop
  }

  /** What the settings card is told. */
  async state(): Promise<ShellState | undefined> {
    const response = await this.#host.client.fetch('/sidekick/poll', { [shellTopic.name]: null })
    const reply = (await response.json()) as CallReply
    const [frame] = resultOf(reply) as Frame[]
    return frame?.kind === 'snapshot' ? (frame.state as ShellState) : undefined
  }

  reaches(phase: ShellState['phase']): Promise<ShellState> {
    return until(async () => {
      const state = await this.state()
      return state?.phase === phase && state
    })
  }

  /** Resolves, once the window is ready for keys, to when it was painted and focused. */
  async open(action: () => Promise<unknown> = () => this.#desktop.press(HOTKEY)): Promise<number> {
    const before = (await this.state())?.opened?.at
    await action()
    return until(async () => {
      const at = (await this.state())?.opened?.at
      return at !== before && at
    })
  }

  /** Waits until the window has gone and the other app has the focus again. */
  async hidden(): Promise<void> {
    const desktop = this.#desktop
    await until(async () => !(await desktop.onTop()) && (await desktop.focused()) === desktop.otherApp)
  }

  async hide(): Promise<void> {
    await this.#desktop.press('Escape')
    await this.hidden()
  }

  /** The browser's and the tray's processes: those that name this home's shell folder, and their descendants. */
  async processes(): Promise<ShellProcess[]> {
    const pids = (await readdir('/proc')).filter((name) => /^\d+$/.test(name)).map(Number)
    const all = await Promise.all(
      pids.map(async (pid) => ({ pid, command: await procFile(pid, 'cmdline'), parent: (await statOf(pid))[1] })),
    )
    const found = all.filter(({ command }) => command.includes(`${this.#host.home}/sidekick/shell`))
    for (const { pid } of found) found.push(...all.filter((other) => other.parent === pid && !found.includes(other)))
    return found
  }

  /** The TCP ports that these processes listen on. */
  async listeningPorts(pids: number[]): Promise<number[]> {
    const filesOf = async (pid: number): Promise<string[]> => {
      const numbers = await readdir(`/proc/${pid}/fd`).catch(() => [])
      return Promise.all(numbers.map((fd) => readlink(`/proc/${pid}/fd/${fd}`).catch(() => '')))
    }
    const files = (await Promise.all(pids.map(filesOf))).flat()
    const table = (await procFile(process.pid, 'net/tcp')) + (await procFile(process.pid, 'net/tcp6'))
    return table.split('\n').flatMap((row) => {
      const [, address = '', , state, , , , , , inode = ''] = row.trim().split(/ +/)
      return state === LISTENING && files.includes(`socket:[${inode}]`) ? parseInt(address.slice(-4), 16) : []
    })
  }
}

/** Empty for a process that has ended. */
export function procFile(pid: number, name: string): Promise<string> {
  return readFile(`/proc/${pid}/${name}`, 'utf8').catch(() => '')
}

/** The fields of /proc/<pid>/stat after the name. */
export async function statOf(pid: number): Promise<number[]> {
  return (await procFile(pid, 'stat'))
    .replace(/^.*\) /, '')
    .split(' ')
    .map(Number)
}
