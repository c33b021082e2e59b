// The host's own shapes, as far as we read them. They do not leave kit/dsh.

export interface HostImage {
  attachmentId: string
  mediaType: string
}

export type HostBlock =
  | { type: 'text' | 'reasoning'; text: string }
  | { type: 'image'; attachment: HostImage }
  | { type: 'tool-call'; id: string; name: string; arguments: string }
  | { type: 'tool-result'; toolCallId: string; content: HostBlock[]; isError?: boolean }

export interface HostMessage {
  id: string
  role: 'system' | 'developer' | 'user' | 'assistant' | 'tool'
  content: HostBlock[]
  toolCallId?: string
  isError?: boolean
  source: { kind: string; rpcId?: string; plugin?: string; [field: string]: unknown }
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
  | { type: 'usage'; usage: HostUsage }
  | { type: 'block-start' | 'tool-call-delta' }

export interface HostUsage {
  inputTokens: number
  outputTokens: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
  reasoningTokens?: number
}

export interface HostDiff {
  path: string
  oldText: string | null
  newText: string
}

/** A call that a program makes. */
interface SubCall {
  subCallId: string
  name: string
  arguments: unknown
}

interface HostEventData {
  'user/message': HostMessage
  'assistant/message': { turn: number; step: number; message: HostMessage; usage?: HostUsage }
  'assistant/chunk': { turn: number; step: number; chunk: HostChunk }
  'tool/call': { callId: string; name: string; arguments: string }
  'tool/code-dispatch-start': SubCall
  'tool/code-dispatch': SubCall & { isError: boolean }
  'tool/ptc-dispatch-start': SubCall
  'tool/ptc-dispatch': SubCall & { isError: boolean }
  'tool/result': { message: HostMessage; meta?: { diffs?: HostDiff[] } }
  'turn/start': unknown
  'turn/end': { reason: { kind: string; error?: HostFailure; reason?: { kind: string } } }
  'step/start': { turn: number; step: number }
  'step/end': unknown
  'llm/retry': { retry: number; maxRetries?: number; failure: HostFailure }
  'command/run': { name: string; args?: string }
  'command/done': { kind: 'success' | 'error'; text?: string }
  'agent/inbox/spliced': { inserted: HostMessage[] }
  'session/title': { title: string }
  'sandbox/mode': { mode: string }
  'approval/policy': { policy: string }
  'compaction/summary': { shadowedSeqs: number[]; provider: string; model: string }
  'subagent/descriptor': { label?: string }
  'todo/write': { todos: { content: string; status: string }[] }
  'agent-preset/selected': { agentPreset: string }
  'plan/mode': { active: boolean }
  'request/header': { header: { config: HostCallConfig } }
}

/** Logs hold many more types than these. Readers skip the rest. */
export type HostEvent = {
  [Type in keyof HostEventData]: {
    type: Type
    seq: number
    time: number
    data: HostEventData[Type]
    surfaceOp?: string | object
  }
}[keyof HostEventData]

export type HostEventOf<Type extends HostEvent['type']> = Extract<HostEvent, { type: Type }>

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

export interface HostHeader {
  /** Of the log's format. */
  version: number
  cwd?: string
  createdAt: number
  agentPreset?: string
  parentSession?: string
  /** `side` is the host's own side chat. */
  origin?: 'subagent' | 'side'
  /** How many events were copied from the parent. A host with `isSeeded` keeps that beside the header. */
  seedLength?: number
  isSeeded?: boolean
}

export interface HostSession {
  id: string
  header: HostHeader
  inheritedEventCount?: number
  requestHeader(): { config: HostCallConfig; system?: string; tools?: HostToolSchema[] } | undefined
  toolHistory?(): unknown
  deriveMessages(): HostMessage[]
  append(type: 'user/message', message: HostMessage, options: { surfaceOp: 'append' }): unknown
}

export interface HostSessionStore {
  get(id: string): HostSession | undefined
  prepare(id: string, options?: object): HostSession
  flush(session: HostSession): Promise<unknown>
}

/** What an `agent/pre-step` hook gets from the next one. */
export type StepDecision = { kind: 'reject' } | { kind: 'enter'; messages: HostMessage[] }

export interface HostAgent {
  id: string
  ctx: { get(service: string): unknown }
  status: 'idle' | 'running'
  session: HostSession
  /** Where a host has this, no hook may change a request's model. */
  model?: { current(): HostCallConfig | undefined; select(model: HostCallConfig): void }
  inbox: {
    nextTurn: readonly HostMessage[]
    nextStep: readonly HostMessage[]
    append(target: 'next-turn' | 'next-step', message: HostMessage): void
    replace(id: string, message: HostMessage): boolean
    remove(id: string): boolean
  }
  followup(message: HostMessage): void
  steer(message: HostMessage): void
  inject(message: HostMessage): void
  cancel(cause: { kind: 'user' }, options: { keepInbox: boolean }): void
}

export interface HostExecution {
  token: symbol
  callId: string
  rootCallId: string
  name: string
  arguments: unknown
  definition?: object
  agent?: HostAgent
  signal: AbortSignal
  deferContext(message: object): void
}

export type HostToolResult = { content: HostBlock[] } & (
  { isError: true } | { isError: false; value: Record<string, unknown> }
)
