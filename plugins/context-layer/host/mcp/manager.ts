// What the user can do to servers, from the panel and from /mcp.
import { CodedError } from '../../../../kit/base/errors.ts'
import { withFileLock } from '../../../../kit/store/file-lock.ts'
import { readText, writeText } from '../../../../kit/store/text-file.ts'
import type { ServersView, ServerView } from '../../state.ts'
import type { Core } from '../core.ts'
import type { Situation } from '../situation.ts'
import { entryTextIn, parsePasted, setEntry } from './config/edit.ts'
import { describeLaunch } from './describe.ts'
import { Login, type RemoteLaunch } from './login.ts'
import type { Mcp } from './mcp.ts'
import { hostOffers, type Offer } from './offer.ts'
import { isUsable, type Server } from './servers.ts'

const MAX_FILE_BYTES = 4 * 1024 * 1024
const TOOLS_SHOWN = 200

export class Manager {
  readonly #core: Core
  readonly #mcp: Mcp
  readonly #situation: Situation

  constructor(core: Core, situation: Situation) {
    this.#core = core
    this.#mcp = core.runningMcp
    this.#situation = situation
  }

  async view(): Promise<ServersView> {
    const { servers, faults } = await this.#mcp.configured(this.#situation)
    const hosts = hostOffers(this.#mcp.bridge.hostTools(this.#situation.conversationId)).map((offer): ServerView => ({
      ...offered(offer),
      id: offer.name,
      origin: 'host',
      status: 'running',
      isOn: true,
    }))
    const ours = await Promise.all(servers.map((server) => this.#viewOf(server)))
    return { file: this.#core.paths.servers, servers: [...ours, ...hosts], faults }
  }

  /** `key` is that of what the user was shown, or the start of it. Switching on also starts it, to learn its tools. */
  async setSwitch(id: string, key: string, isOn: boolean): Promise<void> {
    const server = await this.#find(id)
    if (isOn && (key.length < 8 || !server.key.startsWith(key))) {
      throw new CodedError('changed', 'The file has changed since it was shown')
    }
    await this.#mcp.servers.setSwitch(server, isOn)
    this.#core.changed()
    if (isOn) this.#tryOut(await this.#find(id))
  }

  async restart(id: string): Promise<void> {
    const connection = this.#mcp.pool.of(await this.#usable(id))
    await connection.stop()
    await connection.start()
  }

  /** Resolves to where the user signs in. */
  async signIn(id: string): Promise<string> {
    const { beginSignIn } = await import('./sign-in.ts')
    // The panel shows how the restart went.
    const restart = (): Promise<unknown> => this.restart(id).catch(() => undefined)
    return beginSignIn(this.#core.ctx, await this.#remoteLaunch(id), this.#core.lifetime, restart)
  }

  async signOut(id: string): Promise<void> {
    await Login.signOut(this.#core.ctx, await this.#remoteLaunch(id))
    await this.#mcp.pool.of(await this.#find(id)).stop()
  }

  async entryText(name: string): Promise<string> {
    return entryTextIn((await readText(this.#core.paths.servers, MAX_FILE_BYTES)) ?? '', name) ?? ''
  }

  /** Puts pasted servers into the user's file, in the place of `replaced`. Without text it only removes that. */
  async save(name: string, pasted: string | undefined, replaced?: string): Promise<string[]> {
    const file = this.#core.paths.servers
    const entries = pasted === undefined ? {} : parsePasted(pasted, name.trim())
    await withFileLock(file, async () => {
      let text = await readText(file, MAX_FILE_BYTES)
      for (const [added, entry] of Object.entries(entries)) {
        const isTaken = added !== replaced && entryTextIn(text ?? '', added) !== undefined
        if (isTaken) throw new CodedError('taken', `There is a server "${added}" already`)
        text = setEntry(text, added, entry)
      }
      if (replaced !== undefined && !Object.hasOwn(entries, replaced)) text = setEntry(text, replaced, undefined)
      await writeText(file, text ?? '', 0o600)
    })
    await this.#mcp.servers.forgetSwitches(Object.keys(entries).filter((added) => added !== replaced))
    this.#core.changed()
    const { servers } = await this.#mcp.configured(this.#situation)
    for (const server of servers)
      if (server.file === file && Object.hasOwn(entries, server.entry.name)) this.#tryOut(server)
    return Object.keys(entries)
  }

  /** Its status tells how that went. */
  #tryOut(server: Server): void {
    if (isUsable(server))
      this.#mcp.pool
        .of(server)
        .start()
        .catch(() => undefined)
  }

  async #viewOf(server: Server): Promise<ServerView> {
    const { id, key, origin, file, entry, isOn, isPinned, hasChanged, displacedBy } = server
    const { status, failure, log } = this.#mcp.pool.of(server)
    const mayLogIn = isUsable(server) && entry.launch?.type !== 'stdio'
    const launch = mayLogIn ? await this.#mcp.pool.launchOf(server).catch(() => undefined) : undefined
    const isRemote = launch && launch.type !== 'stdio'
    return {
      ...offered(await this.#mcp.offerOf(server)),
      ...{ id, key, origin, file, isOn, isPinned, displacedBy, log, name: entry.name },
      status: hasChanged ? 'changed' : entry.fault ? 'failed' : !isOn ? 'off' : displacedBy ? 'displaced' : status,
      failure: entry.fault ? { code: 'invalid', message: entry.fault } : isOn ? failure : undefined,
      runs: entry.launch && describeLaunch(entry.launch, isPinned || origin === 'package', entry.envFile),
      isSignedIn: isRemote ? (await Login.kept(this.#core.ctx, launch)) !== undefined : undefined,
    }
  }

  async #find(id: string): Promise<Server> {
    const server = (await this.#mcp.configured(this.#situation)).servers.find((known) => known.id === id)
    if (!server) throw new CodedError('changed', 'The file has changed since it was shown')
    return server
  }

  async #usable(id: string): Promise<Server> {
    const server = await this.#find(id)
    if (!isUsable(server)) throw new CodedError('invalid', server.entry.fault ?? `"${server.entry.name}" is not on`)
    return server
  }

  async #remoteLaunch(id: string): Promise<RemoteLaunch> {
    const launch = await this.#mcp.pool.launchOf(await this.#usable(id))
    if (launch.type === 'stdio') throw new CodedError('invalid', 'Only a remote server has a sign-in')
    return launch
  }
}

function offered({ name, tools }: Offer): Pick<ServerView, 'name' | 'toolCount' | 'tools'> {
  const own = tools?.filter(({ method }) => !method)
  const shown = own?.slice(0, TOOLS_SHOWN) ?? []
  return {
    name,
    toolCount: own?.length,
    tools: shown.map((tool) => ({ name: tool.name, description: tool.description })),
  }
}
