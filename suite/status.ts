import type { JsonObject } from '../kit/base/json.ts'
import { valueTopic } from '../kit/chat/link/protocol.ts'

/** Where our routes are on the host's port. */
export const BASE_PATH = '/sidekick'

export const CLI_PATH = '/sidekick-cli'

export type PluginStatus =
  | { state: 'off' | 'starting' | 'running' }
  | { state: 'unavailable'; missing: string[] }
  | { state: 'failed'; reason: string }

export interface PluginEntry {
  name: string
  status: PluginStatus
  settings: JsonObject
}

/** What the settings page shows, and what tells each tab which web halves to run. */
export interface SuiteState {
  plugins: PluginEntry[]
  settingsFile: { path: string; fault?: string; unknownKeys: string[] }
}

export const suiteTopic = valueTopic<SuiteState>('suite')
