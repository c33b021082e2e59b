/** What a surface needs of the host to list, show and drive its conversations. */
export const DRIVING_SERVICES = [
  'agentDefaultModel',
  'agents',
  'apiProxy',
  'commands',
  'credentials',
  'llm',
  'permissionPresets',
  'sessionPersistence',
  'sessions',
  'systemPrompt',
  'workspaceRegistry',
]
