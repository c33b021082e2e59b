import { REQUESTS_SERVICE } from './requests.ts'
import { SESSION_API_SERVICE } from './session-api.ts'

/** What a surface needs of the host to list, show and drive its conversations. */
export const DRIVING_SERVICES = [
  REQUESTS_SERVICE,
  SESSION_API_SERVICE,
  'agentDefaultModel',
  'agents',
  'commands',
  'credentials',
  'llm',
  'permissionPresets',
  'sessionPersistence',
  'sessions',
  'systemPrompt',
  'workspaceRegistry',
]
