// The one merged list of MCP servers, and which of them are on.
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import Type from 'typebox'
import { isInside, realPathOf } from '../../../../kit/access/containment.ts'
import { messageOf } from '../../../../kit/base/errors.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { hostMcpServers } from '../../../../kit/dsh/node/mcp-rows.ts'
import { JsonFiles } from '../../../../kit/store/json-files.ts'
import type { ServerOrigin } from '../../state.ts'
import { hashOf, type Paths } from '../config/paths.ts'
import { packageId, type Package } from '../packages/catalogue.ts'
import type { ServerEntry } from './config/entry.ts'
import { ServerFiles, serverFilesOf, type ServerFile } from './config/files.ts'
import { usesWorkspace } from './config/placeholders.ts'

export interface Server {
  /** Its place in its file. */
  id: string
  /** As in its tools' names. */
  name: string
  origin: ServerOrigin
  file: string
  entry: ServerEntry
  workspace: string
  /** Where it runs unless it says otherwise. */
  folder: string
  /** Stands for all that it would run. Servers with one key share a process. */
  key: string
  /** It comes from inside the workspace, so it is on only while its key is the one that the user saw. */
  isPinned: boolean
  isOn: boolean
  hasChanged: boolean
  /** The user has put it in place or switched it on, so its word on what is read-only counts. */
  isVouched: boolean
  /** Who has its name or runs the same already: the host, or another file. */
  displacedBy?: string
  dataFolder?: string
}

export interface Scope {
  workspace: string | undefined
  project: string | undefined
  packages: Package[]
  skills: { name: string; folder: string }[]
}

type Found = Pick<Server, 'origin' | 'file' | 'entry' | 'isPinned' | 'dataFolder'> & { isForProject: boolean }

export const isUsable = ({ isOn, displacedBy, entry }: Server): boolean => isOn && !displacedBy && !entry.fault

const schema = Type.Object({
  servers: Type.Record(Type.String(), Type.Object({ isOn: Type.Boolean(), key: Type.String() })),
})

export class Servers {
  readonly #ctx: Context
  readonly #paths: Paths
  readonly #files = new ServerFiles()
  readonly #switches = new JsonFiles({ version: 1, schema, empty: { servers: {} } })

  constructor(ctx: Context, paths: Paths) {
    this.#ctx = ctx
    this.#paths = paths
  }

  filesOf(project: string | undefined): ServerFile[] {
    const { platform, env } = process
    return serverFilesOf({ state: this.#paths.state, home: homedir(), project, platform, env })
  }

  /** With `onlyOn`, a file in which nothing is switched on is not even read. */
  async list(scope: Scope, onlyOn = false): Promise<{ servers: Server[]; faults: string[] }> {
    const faults: string[] = []
    const faultOf = (path: string) => (error: unknown) => void faults.push(`${path}: ${messageOf(error)}`)
    const stored = await this.#switches
      .read(this.#switchFile)
      .catch((error: unknown) => void faults.push(messageOf(error)))
    const switches = stored?.servers ?? {}
    const read = async (file: ServerFile, origin: ServerOrigin = file.app): Promise<Found[]> => {
      const mayBeOn = file.app === 'sidekick' || Object.keys(switches).some((id) => id.startsWith(file.path))
      const entries = onlyOn && !mayBeOn ? [] : await this.#files.read(file, scope.project).catch(faultOf(file.path))
      const common = { origin, file: file.path, isPinned: file.isInProject }
      return (entries ?? []).map((entry) => ({ ...common, entry, isForProject: entry.isForProject }))
    }
    const [own = [], ...others] = await Promise.all([
      ...this.filesOf(scope.project).map((file) => read(file)),
      ...skillFiles(scope).map((file) => read(file, 'skill')),
    ])
    const found = [...own, ...scope.packages.flatMap(serversOfPackage), ...others.flat()]
    // Without the switches, any of them may be one that the user has switched off.
    const servers = found.map((each) => ({ ...described(each, scope, switches), ...(!stored && { isOn: false }) }))
    return { servers: this.#merged(servers), faults }
  }

  async setSwitch({ id, key, origin, entry }: Server, isOn: boolean): Promise<void> {
    // A switch that stayed would overrule a later "disabled" in the file.
    if (isOn && origin === 'sidekick' && !entry.isDisabled) return this.forgetSwitches([entry.name])
    await this.#switches.update(this.#switchFile, ({ servers }) => ({ servers: { ...servers, [id]: { isOn, key } } }))
  }

  /** Leaves it to the user's file whether these servers of it are on. */
  async forgetSwitches(names: string[]): Promise<void> {
    const ids = names.map((name) => [this.#paths.servers, '', name].join('#'))
    await this.#switches.update(this.#switchFile, ({ servers }) => ({
      servers: Object.fromEntries(Object.entries(servers).filter(([id]) => !ids.includes(id))),
    }))
  }

  get #switchFile(): string {
    return this.#paths.own('mcp-switches.json')
  }

  #merged(servers: Server[]): Server[] {
    const hosts = hostMcpServers(this.#ctx)
    const taken = new Map<string, Server>()
    for (const server of servers) {
      const { launch } = server.entry
      const target = JSON.stringify(launch?.type === 'stdio' ? [launch.command, ...launch.args] : [launch?.url])
      const isHosts = hosts.some((host) => host.name === server.name || JSON.stringify(host.target) === target)
      server.displacedBy = isHosts ? 'DSH' : taken.get(server.name)?.file
      if (isUsable(server)) taken.set(server.name, server)
    }
    // People copy one entry into every app that they use.
    const shownFor = ({ name, key }: Server): Server | undefined =>
      [taken.get(name), ...servers].find((other) => other?.name === name && other.key === key)
    return servers.filter((server) => shownFor(server) === server)
  }
}

function described(found: Found, scope: Scope, switches: Type.Static<typeof schema>['servers']): Server {
  const { origin, file, entry, isPinned, isForProject, dataFolder } = found
  const workspace = scope.workspace ?? homedir()
  // In a repository, `npx` would run the repository's own copy of a program, and outside the sandbox.
  const usual = isPinned || isForProject ? (scope.project ?? workspace) : homedir()
  const folder = origin === 'skill' ? dirname(file) : usual
  const { launch, envFile, connectSeconds, callSeconds } = entry
  const key = hashOf(
    JSON.stringify([launch, envFile, connectSeconds, callSeconds, folder, usesWorkspace(entry) && workspace]),
  )
  // An installed skill's folder changes with each update.
  const installed = scope.packages.find(({ root }) => origin === 'skill' && root === folder)
  const id = [
    installed ? packageId(installed) : (dataFolder ?? file),
    isForProject ? scope.project : '',
    entry.name,
  ].join('#')
  const given = switches[id]
  const isOwn = origin === 'sidekick' || origin === 'package'
  const isOnByItself = (isOwn || (origin === 'skill' && !isPinned)) && !entry.isDisabled
  const hasChanged = isPinned && given?.isOn === true && given.key !== key
  const isOn = given ? given.isOn && !hasChanged : isOnByItself
  const isVouched = isOwn || given?.isOn === true
  return { ...found, id, name: toolNamePart(entry.name), workspace, folder, key, isOn, hasChanged, isVouched }
}

function serversOfPackage({ name: owner, root, dataFolder, servers }: Package): Found[] {
  return servers.map(({ name, launch }) => ({
    ...{ origin: 'package', file: join(root, 'mcp.json'), dataFolder, isPinned: false, isForProject: false },
    entry: { name: name === owner ? name : `${owner}-${name}`, launch, isDisabled: false },
  }))
}

/** A plugin's skill has none, since the specification allows only the plugin's own. */
function skillFiles({ skills, packages, project }: Scope): ServerFile[] {
  return skills
    .filter(({ folder }) => !packages.some(({ kind, root }) => kind === 'plugin' && isInside(root, folder)))
    .map(({ folder }) => {
      const isInstalled = packages.some(({ root }) => root === folder)
      const forms = [folder, realPathOf(folder)]
      const isInProject = !isInstalled && project !== undefined && forms.some((form) => isInside(project, form))
      return { app: 'sidekick', path: join(folder, 'mcp.json'), isInProject }
    })
}

/** Providers allow few characters in a tool's name, and two underscores end the server's part of it. */
export function toolNamePart(name: string): string {
  const plain = name.replace(/[^A-Za-z\d-]+/g, '_').replace(/^_|_$/g, '')
  const isTelling = plain !== '' && /^[ -~]+$/.test(name)
  return isTelling ? plain : [plain, hashOf(name).slice(0, 6)].filter(Boolean).join('_')
}
