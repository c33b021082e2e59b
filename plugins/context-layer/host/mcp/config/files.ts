import { resolve } from 'node:path'
import { isObject, type JsonObject } from '../../../../../kit/base/json.ts'
import { CachedFiles } from '../../../../../kit/store/cached-files.ts'
import { parseEntry, type ServerEntry } from './entry.ts'
import type { ServerFile } from './locations.ts'
import { listedIn, parseJsonRoot, parseTomlRoot, withInputDefaults } from './shapes.ts'

export { serverFilesOf, type App, type ServerFile } from './locations.ts'

const MAX_LIST_BYTES = 4 * 1024 * 1024
const MAX_CLAUDE_BYTES = 256 * 1024 * 1024

type FoundEntry = ServerEntry & { isForProject: boolean }

interface ClaudeScope {
  entries: ServerEntry[]
  disabled: unknown[]
  /** Those of the project's .mcp.json. */
  disabledInProjectFile: unknown[]
}

/** All that we keep of a file that is mostly about other things. */
interface ClaudeFile {
  user: ClaudeScope
  projects: Map<string, ClaudeScope>
}

export class ServerFiles {
  readonly #json = new CachedFiles(MAX_LIST_BYTES, (text = '{}') => entriesIn(parseJsonRoot(text)))
  readonly #codex = new CachedFiles(MAX_LIST_BYTES, (text = '') =>
    entriesIn({ mcp_servers: parseTomlRoot(text).mcp_servers ?? {} }),
  )
  readonly #claude = new CachedFiles(MAX_CLAUDE_BYTES, (text = '{}') => claudeFileOf(parseJsonRoot(text)))

  /** Empty for a missing file. Rejects with the line and the cause for a broken one. */
  async read(file: ServerFile, project: string | undefined): Promise<FoundEntry[]> {
    const { app, path, isInProject, disabledIn = [] } = file
    if (app.startsWith('claude') && !isInProject) {
      const [user, local] = await this.#scopesOf(path, project)
      const disabled = [...user.disabled, ...(local?.disabled ?? [])]
      const own = local?.entries ?? []
      const others = user.entries.filter(({ name }) => !own.some((entry) => entry.name === name))
      return [...found(own, true, disabled), ...found(others, false, disabled)]
    }
    const entries = await (app === 'codex' ? this.#codex : this.#json).read(path)
    if (entries.length === 0) return []
    // Settings that cannot be read must not hide the servers of a file that can.
    const scopes = await Promise.all(disabledIn.map((other) => this.#scopesOf(other, project).catch(() => [])))
    const disabled = scopes
      .flat()
      .flatMap((scope) => (scope ? [...scope.disabled, ...scope.disabledInProjectFile] : []))
    return found(entries, isInProject, disabled)
  }

  async #scopesOf(path: string, project: string | undefined): Promise<[ClaudeScope, ClaudeScope | undefined]> {
    const { user, projects } = await this.#claude.read(path)
    return [user, project === undefined ? undefined : projects.get(resolve(project))]
  }
}

function found(entries: ServerEntry[], isForProject: boolean, disabled: unknown[]): FoundEntry[] {
  return entries.map((entry) => ({
    ...entry,
    isDisabled: entry.isDisabled || disabled.includes(entry.name),
    isForProject,
  }))
}

function entriesIn(root: JsonObject): ServerEntry[] {
  return listedIn(root).map(({ name, raw }) => parseEntry(name, withInputDefaults(raw, root)))
}

function claudeFileOf(root: JsonObject): ClaudeFile {
  const projects = new Map<string, ClaudeScope>()
  for (const [path, scope] of Object.entries(isObject(root.projects) ? root.projects : {})) {
    // On Windows it writes these paths with either kind of slash.
    if (isObject(scope)) projects.set(resolve(path), claudeScopeOf(scope))
  }
  return { user: claudeScopeOf(root), projects }
}

function claudeScopeOf({ mcpServers, disabledMcpServers, disabledMcpjsonServers }: JsonObject): ClaudeScope {
  return {
    entries: isObject(mcpServers) ? entriesIn({ mcpServers }) : [],
    disabled: Array.isArray(disabledMcpServers) ? disabledMcpServers : [],
    disabledInProjectFile: Array.isArray(disabledMcpjsonServers) ? disabledMcpjsonServers : [],
  }
}
