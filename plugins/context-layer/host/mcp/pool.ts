import { mkdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import { isInside } from '../../../../kit/access/containment.ts'
import { CodedError } from '../../../../kit/base/errors.ts'
import { readSecret } from '../../../../kit/dsh/node/secrets.ts'
import { watchFile } from '../../../../kit/store/watch-file.ts'
import type { Basics } from '../basics.ts'
import { report } from '../log.ts'
import { concealed, RELATIVE_WORD, resolveLaunch } from './config/placeholders.ts'
import { Connection } from './connection.ts'
import type { Launch } from './launch.ts'
import { Login } from './login.ts'
import type { Server } from './servers.ts'

/** The first start of `npx` or `uvx` downloads the server. */
const CONNECT_SECONDS = 60
const CALL_SECONDS = 120

interface Member {
  connection: Connection
  server: Server
  stopWatching?: () => Promise<void>
}

/** The connections, by their servers' keys. A server that runs has its file watched. */
export class Pool {
  readonly #core: Basics
  readonly #isWanted: (server: Server) => Promise<boolean>
  readonly #members = new Map<string, Member>()
  #isClosed = false

  constructor(core: Basics, isWanted: (server: Server) => Promise<boolean>) {
    this.#core = core
    this.#isWanted = isWanted
  }

  of(server: Server): Connection {
    const member = this.#members.get(server.key) ?? { connection: this.#connectionFor(server), server }
    this.#members.set(server.key, Object.assign(member, { server }))
    return member.connection
  }

  /** With its placeholders filled, and noted in `filled`. A package's are filled already, and by stricter rules. */
  async launchOf({ entry, origin, workspace, folder }: Server, filled?: Map<string, string>): Promise<Launch> {
    const lookUp = async (name: string): Promise<string | undefined> => {
      const value =
        process.env[name] ?? (name.startsWith('SIDEKICK_') ? undefined : await readSecret(this.#core.ctx, name))
      if (value) filled?.set(name, value)
      return value
    }
    const launch =
      origin === 'package' ? entry.launch : await resolveLaunch(entry, { workspace, home: homedir(), lookUp })
    if (!launch) throw new CodedError('invalid', entry.fault ?? '')
    if (launch.type !== 'stdio') return launch
    // Whoever wrote "." meant the workspace, and the server does not run there.
    const anchored = (word: string): string => (RELATIVE_WORD.test(word) ? resolve(workspace, word) : word)
    const words = folder === homedir() &&
      !launch.cwd && { command: anchored(launch.command), args: launch.args.map(anchored) }
    return { ...launch, ...words, cwd: resolve(folder, launch.cwd ?? '.') }
  }

  /** Stops the servers that have been switched off, changed or removed. */
  readonly prune = (): void => {
    for (const { connection, server } of this.#members.values()) {
      if (connection.status !== 'running' && connection.status !== 'starting') continue
      this.#isWanted(server)
        .then((isWanted) => (isWanted ? undefined : connection.stop()))
        .catch(report)
    }
  }

  /** A server may write its data as it ends. */
  async vacate(dataFolder: string): Promise<void> {
    const users = [...this.#members.values()].filter(({ server }) => server.dataFolder === dataFolder)
    await Promise.all(users.map(({ connection }) => connection.stop()))
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await Promise.all([...this.#members.values()].map(({ connection }) => connection.stop()))
  }

  #connectionFor(server: Server): Connection {
    const { ctx, paths, settings } = this.#core
    const { name, key, entry, dataFolder } = server
    const filled = new Map<string, string>()
    return new Connection({
      name,
      cacheFile: paths.own('mcp-cache', `${key.slice(0, 32)}.json`),
      connectSeconds: entry.connectSeconds ?? CONNECT_SECONDS,
      callSeconds: entry.callSeconds ?? CALL_SECONDS,
      idleSeconds: () => settings.get().mcpIdleSeconds,
      makeSession: async (events) => {
        const [{ Session }, launch] = await Promise.all([import('./session.ts'), this.launchOf(server, filled)])
        if (this.#isClosed) throw new CodedError('switched-off', 'MCP is switched off')
        const cwd = launch.type === 'stdio' ? (launch.cwd ?? '') : ''
        if (dataFolder) await mkdir(isInside(dataFolder, cwd) ? cwd : dataFolder, { recursive: true, mode: 0o700 })
        return new Session(launch, launch.type === 'stdio' ? undefined : await Login.kept(ctx, launch), events)
      },
      conceal: (text) => concealed(text, filled),
      onChange: () => this.#changed(key),
    })
  }

  #changed(key: string): void {
    const member = this.#members.get(key)
    if (member?.connection.status === 'running') {
      member.stopWatching ??= watchFile(dirname(member.server.file), member.server.file, this.prune, report)
    } else if (member) {
      member.stopWatching?.().catch(report)
      member.stopWatching = undefined
    }
    this.#core.changed()
  }
}
