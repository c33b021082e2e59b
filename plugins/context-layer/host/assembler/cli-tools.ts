import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { delimiter, dirname, isAbsolute, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as Type from 'typebox'
import which from 'which'
import { JsonFiles } from '../../../../kit/store/json-files.ts'
import { userPath } from '../../../../kit/store/user-path.ts'
import type { Paths } from '../config/paths.ts'
import { report } from '../log.ts'
import { versionOf } from './tool-version.ts'

const USUAL_TOOLS = [
  ...['git', 'gh', 'rg', 'fd', 'jq', 'yq', 'curl', 'sqlite3', 'psql', 'ffmpeg', 'magick', 'pandoc', 'yt-dlp'],
  ...['node', 'npm', 'pnpm', 'yarn', 'bun', 'deno', 'python3', 'python', 'uv', 'conda', 'go', 'cargo', 'java', 'mvn'],
  ...['dotnet', 'ruby', 'php', 'gcc', 'clang', 'make', 'cmake', 'docker', 'kubectl', 'terraform', 'pwsh'],
]

/** How long a turn waits for versions that are not known yet. A tool that is slower is listed without one. */
const PATIENCE_MS = 1500
const LOOK_AGAIN_AFTER_MS = 10 * 60_000

export interface CliTool {
  name: string
  path: string
  version: string
}

const schema = Type.Object({
  /** By path. `stamp` changes with the file. */
  tools: Type.Record(Type.String(), Type.Object({ stamp: Type.String(), version: Type.String() })),
})

export function describeTool({ name, version }: CliTool): string {
  return `- ${name} ${version}`.trim()
}

/** The programs on this machine. Each is run once for its version, and again only when its file has changed. */
export class CliTools {
  readonly #files = new JsonFiles({ version: 1, schema, empty: { tools: {} }, isCache: true })
  readonly #file: string
  readonly #lifetime: AbortSignal
  readonly #looks = new Map<string, Promise<CliTool | undefined>>()
  #lookedAt = Date.now()

  constructor(paths: Paths, lifetime: AbortSignal) {
    this.#lifetime = lifetime
    this.#file = paths.own('cli-tools.json')
  }

  async find(extra: string[]): Promise<CliTool[]> {
    if (Date.now() - this.#lookedAt > LOOK_AGAIN_AFTER_MS) this.#lookAgain()
    const found = [...new Set([...USUAL_TOOLS, ...extra])].map((name) => {
      const look = this.#looks.get(name) ?? this.#look(name)
      this.#looks.set(name, look)
      return look
    })
    return (await Promise.all(found)).filter((tool) => tool !== undefined)
  }

  /** The last answers stand until the new ones are in. */
  #lookAgain(): void {
    this.#lookedAt = Date.now()
    for (const name of this.#looks.keys()) {
      const look = this.#look(name)
      void look.then(() => this.#looks.set(name, look))
    }
  }

  /** Never rejects. */
  async #look(name: string): Promise<CliTool | undefined> {
    const path = await locate(name)
    const stats = path && (await stat(path).catch(() => undefined))
    if (!path || !stats) return undefined
    const tool = { name, path, version: '' }
    const version = this.#versionOf(path, `${stats.size} ${stats.mtimeMs}`).then((found) => (tool.version = found))
    await Promise.race([version, sleep(PATIENCE_MS, undefined, { ref: false })])
    return tool
  }

  async #versionOf(path: string, stamp: string): Promise<string> {
    const known = (await this.#files.read(this.#file)).tools[path]
    if (known?.stamp === stamp) return known.version
    const version = await versionOf(path, this.#lifetime)
    if (this.#lifetime.aborted) return version
    this.#files.update(this.#file, ({ tools }) => ({ tools: { ...tools, [path]: { stamp, version } } })).catch(report)
    return version
  }
}

async function locate(name: string): Promise<string | undefined> {
  if (isAbsolute(name) || name.startsWith('~')) return (await which(userPath(name), { nothrow: true })) ?? undefined
  // Windows, and a relative entry of the PATH, would also look in the current folder, which may be a repository.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder))
  const found = (await which(name, { all: true, nothrow: true })) ?? []
  return found.find(
    (path) => isAbsolute(path) && folders.some((folder) => resolve(folder) === dirname(path)) && !isAppleStub(path),
  )
}

/** Without the developer tools, running one of these opens a dialog that offers to install them. */
function isAppleStub(path: string): boolean {
  const hasTools = (): boolean => ['/Library/Developer/CommandLineTools', '/Applications/Xcode.app'].some(existsSync)
  return process.platform === 'darwin' && /^\/usr\/bin\/(git|python3|gcc|clang|make)$/.test(path) && !hasTools()
}
