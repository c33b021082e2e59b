import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, sep } from 'node:path'
import { isInside, realPathOf } from '../../../../kit/access/containment.ts'
import { assistantFolder, stateFolder } from '../../../../kit/store/state-folder.ts'
import { PLUGIN } from '../../constants.ts'
import type { RuleLevel } from '../../state.ts'

/** Where a project keeps its files for us. The host keeps a project's skills there too. */
export const PROJECT_FOLDER = '.dsh'
export const WORKTREES_FOLDER = join(PROJECT_FOLDER, 'worktrees')
export const LOCAL_RULES = 'sidekick.local.json'

/** Where everything of this plugin is. */
export class Paths {
  readonly hostHome: string
  readonly state: string
  readonly realState: string
  readonly assistant: string
  readonly realAssistant: string

  constructor(hostHome: string) {
    this.hostHome = hostHome
    this.state = stateFolder(hostHome)
    this.realState = realPathOf(this.state)
    this.assistant = assistantFolder(hostHome)
    this.realAssistant = realPathOf(this.assistant)
  }

  get journal(): string {
    return this.own('memory-changes.json')
  }

  get servers(): string {
    return join(this.state, 'mcp.json')
  }

  get catalogue(): string {
    return this.own('packages.json')
  }

  /** The folder of one installed version, or of them all. */
  package(version = ''): string {
    return join(this.realState, 'packages', version)
  }

  packageData(name: string): string {
    return join(this.realState, 'plugin-data', name)
  }

  inAssistant(name: string): string {
    return join(this.assistant, name)
  }

  /** A file that only we write. */
  own(...names: string[]): string {
    return join(this.state, PLUGIN, ...names)
  }

  rules(level: RuleLevel, project: string | undefined): string | undefined {
    if (level === 'user') return join(this.state, 'rules.json')
    return project && join(project, PROJECT_FOLDER, level === 'project' ? 'sidekick.json' : LOCAL_RULES)
  }

  /** Without a project, the user's own. */
  memory(project: string | undefined): string {
    if (project === undefined) return join(this.state, 'memory', 'user.md')
    const name = basename(project)
      .replace(/[^\p{L}\p{N}._-]+/gu, '-')
      .slice(0, 40)
      .toWellFormed()
    return join(this.state, 'memory', 'projects', `${name}-${hashOf(project).slice(0, 8)}.md`)
  }

  /** The real path of the repository that the workspace is in, or else of the workspace. A worktree of ours has its checkout's. */
  projectOf(workspace: string): string {
    const real = outsideWorktrees(realPathOf(workspace))
    if (isInside(this.realAssistant, real)) return this.realAssistant
    // A repository of dotfiles must not make one project of all that is in the home folder.
    const home = realPathOf(homedir())
    for (let folder = real; folder !== home && folder !== dirname(folder); folder = dirname(folder)) {
      if (existsSync(join(folder, '.git'))) return folder
    }
    return real
  }
}

/** For a path in a worktree of ours, the same path in the checkout that the worktree belongs to. */
export function outsideWorktrees(path: string): string {
  const [outer = path, inner] = path.split(sep + WORKTREES_FOLDER + sep)
  return inner === undefined ? path : join(outer, ...inner.split(sep).slice(1))
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex')
}
