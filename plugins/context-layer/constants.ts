export const PLUGIN = 'context-layer'

export const MODES = ['default', 'acceptEdits', 'plan', 'bypassPermissions', 'custom'] as const

/** The modes that differ only in what asks first, from the loosest to the strictest. */
export const ASKING_MODES = ['acceptEdits', 'default', 'custom'] as const

export const RULE_LEVELS = ['user', 'project', 'local'] as const
export const RULE_EFFECTS = ['deny', 'ask', 'allow'] as const

export const MEMORY_SCOPES = ['user', 'project'] as const

export const COMMAND_NAMES = [
  'help',
  'status',
  'session',
  'memory',
  'tasks',
  'sandbox',
  'rules',
  'mcp',
  'plugins',
  'skills',
  'worktree',
] as const

/** In UTF-16 code units. */
export const MAX_FACT_LENGTH = 2000
export const MAX_INSTRUCTIONS_LENGTH = 20_000

/** How we introduce ourselves to MCP servers and their apps. */
export const CLIENT_INFO = { name: 'dsh-sidekick', version: '1' }
export const APP_MEDIA_TYPE = 'text/html;profile=mcp-app'
