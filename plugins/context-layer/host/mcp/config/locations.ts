import { posix, win32 } from 'node:path'

export type App = 'sidekick' | 'claude-code' | 'claude-desktop' | 'cursor' | 'vscode' | 'codex'

export interface ServerFile {
  app: App
  path: string
  isInProject: boolean
  /** Other files of Claude Code's that can disable this one's servers. */
  disabledIn?: string[]
}

export interface Machine {
  state: string
  home: string
  project: string | undefined
  platform: string
  env: Record<string, string | undefined>
}

/** Claude Desktop from the Microsoft Store has a roaming folder of its own. */
const STORE_ROAMING = 'Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming'
const DESKTOP_FILE = 'Claude/claude_desktop_config.json'

/** In order of precedence. */
export function serverFilesOf({ state, home, project, platform, env }: Machine): ServerFile[] {
  const paths = platform === 'win32' ? win32 : posix
  const folder = (variable: string, inHome: string): string => env[variable] || paths.join(home, inHome)
  const appData =
    platform === 'win32'
      ? folder('APPDATA', 'AppData/Roaming')
      : platform === 'darwin'
        ? paths.join(home, 'Library/Application Support')
        : folder('XDG_CONFIG_HOME', '.config')
  const file = (app: App, ...parts: string[]): ServerFile => ({ app, path: paths.join(...parts), isInProject: false })
  const claude = file('claude-code', folder('CLAUDE_CONFIG_DIR', ''), '.claude.json')
  const ofApps = [
    claude,
    file('claude-desktop', appData, DESKTOP_FILE),
    ...(platform === 'win32'
      ? [file('claude-desktop', folder('LOCALAPPDATA', 'AppData/Local'), STORE_ROAMING, DESKTOP_FILE)]
      : []),
    file('cursor', home, '.cursor/mcp.json'),
    file('vscode', appData, 'Code/User/mcp.json'),
    file('vscode', appData, 'Code - Insiders/User/mcp.json'),
    file('codex', folder('CODEX_HOME', '.codex'), 'config.toml'),
  ]
  const own = file('sidekick', state, 'mcp.json')
  if (project === undefined) return [own, ...ofApps]
  const disabledIn = [
    paths.join(project, '.claude/settings.local.json'),
    paths.join(project, '.claude/settings.json'),
    paths.join(folder('CLAUDE_CONFIG_DIR', '.claude'), 'settings.json'),
    claude.path,
  ]
  const ofProject = [
    { ...file('claude-code', project, '.mcp.json'), disabledIn },
    file('cursor', project, '.cursor/mcp.json'),
    file('vscode', project, '.vscode/mcp.json'),
    file('codex', project, '.codex/config.toml'),
  ]
    // In the home folder, some of these are the user's own files.
    .filter(({ path }) => !ofApps.some((other) => other.path === path))
    .map((found) => ({ ...found, isInProject: true }))
  return [own, ...ofProject, ...ofApps]
}
