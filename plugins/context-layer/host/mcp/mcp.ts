import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Toolset } from '../../../../kit/contracts/toolbox.ts'
import { serverOfTool } from '../../../../kit/dsh/node/masks.ts'
import type { McpToolBridge } from '../../../../kit/dsh/node/mcp-tools.ts'
import { skillFolders } from '../../../../kit/dsh/node/skills.ts'
import type { Effect } from '../../../../kit/dsh/node/tool-effects.ts'
import type { Basics } from '../basics.ts'
import { switchedOff } from '../config/conversation-choices.ts'
import type { Catalogue } from '../packages/catalogue.ts'
import type { Situation } from '../situation.ts'
import { Apps } from './apps.ts'
import { hostOffers, offerOf, toolsetOffer, type Offer } from './offer.ts'
import { Pool } from './pool.ts'
import { isUsable, Servers, type Server } from './servers.ts'

/** How long a search waits for servers whose tools are not known yet. */
const PATIENCE_MS = 10_000
/** A search does not try a server again that has failed this recently. A call does. */
const RETRY_AFTER_MS = 60_000

type Sources = Basics & { packages: Catalogue }

/** The MCP servers and their tools, as each conversation has them. */
export class Mcp {
  readonly servers: Servers
  readonly pool: Pool
  readonly bridge: McpToolBridge
  readonly apps = new Apps()
  readonly toolsets = new Set<Toolset>()
  readonly #core: Sources

  constructor(core: Sources, bridge: McpToolBridge) {
    this.#core = core
    this.bridge = bridge
    this.servers = new Servers(core.ctx, core.paths)
    this.pool = new Pool(core, (server) => this.#isWanted(server))
  }

  /** All that are configured, on or off. */
  async configured({ conversationId, workspace, project }: Situation): ReturnType<Servers['list']> {
    const skills = await skillFolders(this.#core.ctx, conversationId, 'all')
    return this.servers.list({ workspace, project, skills, packages: await this.#core.packages.enabled() })
  }

  /** A file of servers that are on cannot be read, or one of them has changed or waits for a sign-in. */
  async needsAttention(situation: Situation): Promise<boolean> {
    const { servers, faults } = await this.#inUse(situation)
    const waits = (server: Server): boolean => isUsable(server) && this.pool.of(server).status === 'needs-sign-in'
    return faults.length > 0 || servers.some((server) => server.hasChanged || waits(server))
  }

  /** Also those that the user has switched off for this conversation. Starts nothing. */
  async available(situation: Situation): Promise<Offer[]> {
    const { servers } = await this.#inUse(situation)
    const hosts = hostOffers(this.bridge.hostTools(situation.conversationId))
    const ours = servers.filter((server) => isUsable(server) && !hosts.some(({ name }) => name === server.name))
    const sets = [...this.toolsets].flatMap((set) => toolsetOffer(set, situation.conversationId) ?? [])
    return [...sets, ...hosts, ...(await Promise.all(ours.map((server) => this.offerOf(server))))]
  }

  async offers(situation: Situation): Promise<Offer[]> {
    const off = switchedOff(situation.choices, 'server')
    return (await this.available(situation)).filter(({ name }) => !off.includes(name))
  }

  async offerOf(server: Server): Promise<Offer> {
    return offerOf(server, await this.pool.of(server).listing())
  }

  /** The same, after giving those that have never run a moment to say what they have. */
  async discovered(situation: Situation): Promise<Offer[]> {
    const offers = await this.offers(situation)
    const unknown = offers
      .flatMap(({ server, tools }) => (server && !tools ? this.pool.of(server) : []))
      .filter(({ status, failure }) => status !== 'starting' && Date.now() - (failure?.at ?? 0) > RETRY_AFTER_MS)
    if (unknown.length === 0) return offers
    const started = Promise.allSettled(unknown.map((connection) => connection.start()))
    await Promise.race([started, sleep(PATIENCE_MS, undefined, { ref: false })])
    return this.offers(situation)
  }

  /** Undefined where nothing is known that would make it harmless. */
  async effectOf(situation: Situation, fullName: string): Promise<Effect | undefined> {
    if (this.ownTool(fullName)?.isTalk) return { kind: 'talk' }
    const server = serverOfTool(fullName)
    const offer = server ? (await this.offers(situation)).find(({ name }) => name === server) : undefined
    const isMarked = offer?.tools?.find((tool) => tool.fullName === fullName)?.isReadOnly
    return isMarked && offer.server?.isVouched ? { kind: 'look' } : undefined
  }

  ownTool(name: string): NonNullable<Toolset['own']>[string] | undefined {
    return [...this.toolsets].find(({ own = {} }) => Object.hasOwn(own, name))?.own?.[name]
  }

  async #inUse({ conversationId, workspace, project }: Situation): ReturnType<Servers['list']> {
    const skills = await skillFolders(this.#core.ctx, conversationId, 'loaded')
    const packages = await this.#core.packages.enabled(conversationId)
    return this.servers.list({ workspace, project, skills, packages }, true)
  }

  async #isWanted({ key, workspace, origin, file }: Server): Promise<boolean> {
    const { paths, packages } = this.#core
    const skills = origin === 'skill' ? [{ name: '', folder: dirname(file) }] : []
    const scope = { workspace, project: paths.projectOf(workspace), skills, packages: await packages.inUse() }
    return (await this.servers.list(scope, true)).servers.some((server) => server.key === key && server.isOn)
  }
}
