import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { CallReply, Frame } from '../../kit/chat/link/protocol.ts'
import { resultOf } from '../../kit/chat/link/web/post.ts'
import type { ContextSettings } from '../../plugins/context-layer/settings.ts'
import type { AssistantSettings } from '../../plugins/floating-assistant/settings.ts'
import type { BridgeSettings } from '../../plugins/openai-bridge/settings.ts'
import { freePort } from './free-port.ts'
import { configure, type HostSettings } from './host-settings.ts'
import { Host, packSuite } from './host.ts'
import { ScriptedModel, type Reply } from './scripted-model.ts'
import type { StandIn } from './toolchain.ts'
import { until } from './until.ts'

export interface RigOptions {
  /** False leaves the host as it comes. */
  suite?: boolean
  /** The host's own settings, by namespace. */
  hostSettings?: HostSettings
  /** Added to the host's environment. */
  env?: NodeJS.ProcessEnv
  /** In place of a real host. */
  standIn?: StandIn
}

export interface ListedConversation {
  sessionId: string
  running: boolean
  blank: boolean
}

export interface LoggedEvent {
  type: string
  data: Record<string, unknown>
}

/** A real host with the packed suite, the scripted model and one workspace, all in a fresh temporary folder. */
export class Rig {
  readonly folder: string
  readonly workspace: string
  readonly settingsFile: string
  readonly host: Host
  readonly model: ScriptedModel
  readonly bridgePort: number
  workspaceId = ''

  static async start({ suite = true, hostSettings, env: extraEnv, standIn }: RigOptions = {}): Promise<Rig> {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'sidekick-')))
    const model = await ScriptedModel.start()
    const user = join(folder, 'user')
    const env = {
      ...extraEnv,
      HOME: user,
      USERPROFILE: user,
      TMPDIR: join(folder, 'tmp'),
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: model.url,
    }
    const rig = new Rig(
      folder,
      await Host.on({ home: join(folder, 'home'), cwd: user, env, standIn }),
      model,
      await freePort(),
    )
    try {
      await Promise.all([rig.workspace, env.TMPDIR].map((path) => mkdir(path)))
      // The default port may belong to a DSH that the developer is using.
      await rig.writeFiles({ [rig.settingsFile]: JSON.stringify({ 'openai-bridge': { port: rig.bridgePort } }) })
      if (suite) await rig.host.plugin('add', await packSuite(folder))
      await rig.host.boot()
      if (!standIn) await configure(rig.host.client, hostSettings)
      const created = await rig.host.api<{ workspace: { workspaceId: string } }>('workspace.create', {
        path: rig.workspace,
      })
      rig.workspaceId = created.workspace.workspaceId
      return rig
    } catch (error) {
      await rig.close()
      throw error
    }
  }

  private constructor(folder: string, host: Host, model: ScriptedModel, bridgePort: number) {
    this.bridgePort = bridgePort
    this.folder = folder
    this.workspace = join(folder, 'project')
    this.settingsFile = join(host.home, 'sidekick', 'settings.json')
    this.host = host
    this.model = model
  }

  /** Newer hosts keep their settings in the profile (packages/settings/settings/src/index.ts @56a41087). */
  get hostSettingsFile(): string {
    const shared = join(this.host.home, 'settings.yaml')
    return existsSync(shared) ? shared : join(this.host.home, 'profiles/web/cordis.patch.yml')
  }

  /** Paths are relative to the workspace, or absolute. */
  async writeFiles(files: Record<string, string | Uint8Array>): Promise<void> {
    for (const [name, content] of Object.entries(files)) {
      const file = name.startsWith(this.folder) ? name : join(this.workspace, name)
      await mkdir(dirname(file), { recursive: true })
      await writeFile(file, content)
    }
  }

  /** Makes a call of the suite, as the host's page would. */
  async call<Result>(name: string, input: object = {}): Promise<Result> {
    // Plugins start a moment after the host has printed its URL.
    const reply = await until(async () => {
      const answer = (await (await this.host.client.fetch(`/sidekick/call/${name}`, input)).json()) as CallReply
      return (answer.ok || answer.failure.code !== 'switched-off') && answer
    })
    return resultOf(reply) as Result
  }

  /** What a page that follows the topic would see now. Undefined while there is no such topic. */
  async stateOf(topic: string): Promise<unknown> {
    const reply = (await (await this.host.client.fetch('/sidekick/poll', { [topic]: null })).json()) as CallReply
    const [frame] = resultOf(reply) as Frame[]
    return frame?.kind === 'snapshot' ? frame.state : undefined
  }

  /** Reboots the host, and waits for the bridge too. */
  async restart(): Promise<void> {
    await this.host.reboot()
    await until(() => this.host.output.includes('openai-bridge: listening'))
  }

  setBridge(settings: Partial<BridgeSettings>): Promise<void> {
    return this.#set('openai-bridge', settings)
  }

  setContext(settings: Partial<ContextSettings>): Promise<void> {
    return this.#set('context-layer', settings)
  }

  setAssistant(settings: Partial<AssistantSettings>): Promise<void> {
    return this.#set('floating-assistant', settings)
  }

  setServers(mcpServers: object): Promise<void> {
    return this.writeFiles({ [this.stateFile('mcp.json')]: JSON.stringify({ mcpServers }) })
  }

  /** A file in the suite's state folder. */
  stateFile(name: string): string {
    return join(this.host.home, 'sidekick', name)
  }

  /** Runs a slash command as the host's page does, and resolves to its result. */
  async command(sessionId: string, line: string): Promise<{ kind: string; text: string }> {
    type Executed = { result: { kind: string; text: string } } | undefined
    const args = { agentId: sessionId, line, images: [] }
    return (await until(() => this.host.api<Executed>('commands/execute', { args }))).result
  }

  async newConversation(agentPreset?: string): Promise<string> {
    const payload = { workspaceId: this.workspaceId, agentPreset }
    return (await this.host.api<{ sessionId: string }>('session.create', payload)).sessionId
  }

  /** Sends a message to a main conversation, and resolves once the model has been asked. */
  async startTurn(sessionId: string, text: string, ...replies: Reply[]): Promise<void> {
    this.model.script(...replies)
    await this.model.requestAfter(() => this.send(sessionId, text))
  }

  /** As the desktop does: behind a running turn, the message waits in the queue. */
  async send(sessionId: string, text: string): Promise<void> {
    await this.host.api('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
  }

  async turn(sessionId: string, text: string, ...replies: Reply[]): Promise<void> {
    await this.startTurn(sessionId, text, ...replies)
    await this.idle(sessionId)
  }

  async idle(sessionId: string): Promise<void> {
    await until(
      async () => (await this.conversations()).find((item) => item.sessionId === sessionId)?.running === false,
    )
  }

  async conversations(): Promise<ListedConversation[]> {
    return (await this.host.api<{ items: ListedConversation[] }>('session.list')).items
  }

  async log(sessionId: string): Promise<LoggedEvent[]> {
    const { events } = await this.host.api<{ events: { event: LoggedEvent }[] }>('session.history', { sessionId })
    return events.map(({ event }) => event)
  }

  async #set(plugin: string, settings: object): Promise<void> {
    for (const [field, value] of Object.entries(settings as Record<string, unknown>)) {
      await this.call('suite.setSetting', { plugin, field, value })
    }
  }

  async close(): Promise<void> {
    await this.host.stop()
    this.model.close()
    await rm(this.folder, { recursive: true, force: true })
  }
}
