// What the settings card follows.
import type { Failure } from '../../kit/base/errors.ts'
import { valueTopic } from '../../kit/chat/link/protocol.ts'
import type { Workspace } from '../../kit/dsh/node/workspaces.ts'
import type { Level } from './setup-protocol.ts'

export interface Address {
  host: string
  /** The network adapter, where it belongs to one. */
  adapter?: string
}

export type ListenerStatus =
  | { state: 'starting' }
  | { state: 'failed'; failure: Failure }
  | { state: 'listening'; certificate?: { fingerprint: string; isGenerated: boolean; names: string[] } }

export interface HolderSummary {
  id: string
  name: string
  level: Level
  lastSeenAt: number
}

export interface KeySummary extends HolderSummary {
  /** Absent for a key that works from anywhere. */
  addresses?: string[]
  waiting: string[]
}

export interface DeviceSummary extends HolderSummary {
  /** Titles of the conversations in which it has been unlocked. */
  unlocked: string[]
}

/** A limited device's wish to approve one thing, or to be trusted in one conversation. */
export interface CodeRequest {
  deviceId: string
  deviceName: string
  title: string
  /** What it would approve. Absent when it wants the conversation unlocked. */
  subject?: string
  /** Absent once the device has used up its tries. */
  code?: string
}

export interface SetupState {
  listener: ListenerStatus
  panelUrl: string
  addresses: Address[]
  offers: { id: string; acceptsCode: boolean }[]
  devices: DeviceSummary[]
  /** Why the list of devices cannot be read. */
  devicesFault?: string
  codeRequests: CodeRequest[]
  keys: KeySummary[]
  keysFault?: string
  hasEnvironmentKey: boolean
  localApiUrl: string
  workspaces: Workspace[]
}

export const setupTopic = valueTopic<SetupState>('openai-bridge/setup')
