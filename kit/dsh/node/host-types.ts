// The host's own shapes, as far as we read them. They do not leave kit/dsh.

export type HostBlock =
  | { type: 'text' | 'reasoning'; text: string }
  | { type: 'image' }
  | { type: 'tool-call'; id: string; name: string; arguments: string }
  | { type: 'tool-result'; toolCallId: string; content: HostBlock[]; isError?: boolean }

export interface HostMessage {
  id: string
  role: 'system' | 'user' | 'assistant'
  content: HostBlock[]
  source: { kind: string; [field: string]: unknown }
}

export interface HostFailure {
  code: string
  message: string
  providerRetryAfterMs?: number
}

export type HostChunk =
  | { type: 'text-delta' | 'reasoning-delta'; text: string }
  | { type: 'block-end'; index: number; block: HostBlock }
  | { type: 'finish'; reason: { kind: string; failure?: HostFailure }; replayState?: unknown }
  | { type: 'block-start' | 'tool-call-delta' | 'usage' }

export interface HostUsage {
  inputTokens: number
  outputTokens: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
}

interface HostEventData {
  'user/message': HostMessage
  'assistant/message': { turn: number; step: number; message: HostMessage; usage?: HostUsage }
  'assistant/chunk': { turn: number; step: number; chunk: HostChunk }
  'tool/result': { message: HostMessage }
  'step/start': unknown
  'step/end': unknown
  'llm/retry': unknown
}

/** Logs hold many more types than these. Readers skip the rest. */
export type HostEvent = {
  [Type in keyof HostEventData]: { type: Type; seq: number; data: HostEventData[Type]; surfaceOp?: string | object }
}[keyof HostEventData]

export interface HostToolSchema {
  name: string
  description: string
  parameters: Record<string, unknown>
}

export interface HostCallConfig {
  provider: string
  model: string
  reasoningEffort?: string
  maxTokens?: number
}

export interface HostSession {
  header: { cwd?: string }
  events: readonly HostEvent[]
  requestHeader(): { config: HostCallConfig; system?: string; tools?: HostToolSchema[] } | undefined
  deriveMessages(): HostMessage[]
  append(type: 'user/message', message: HostMessage, options: { surfaceOp: 'append' }): unknown
}

export interface HostSessionStore {
  get(id: string): HostSession | undefined
  prepare(id: string, options: { seed: readonly HostEvent[]; meta: object; seedSource: 'persistence' }): HostSession
  flush(session: HostSession): Promise<unknown>
}
