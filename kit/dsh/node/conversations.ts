import { nanoid } from 'nanoid'
import type { Context } from '../context.ts'
import { replyRef, userMessageRef } from '../message-ref.ts'
import { findAgent } from './agents.ts'
import type { HostEvent, HostMessage, HostSession } from './host-types.ts'
import { isReplacement, readLog, sessionStore, streamingLogOf } from './logs.ts'
import { fromHostMessage, textIn, toolCallsOf, type Message, type Part } from './messages.ts'
import type { ModelConfig, RequestHeader } from './models.ts'
import { SESSION_API_SERVICE, sessionApi } from './session-api.ts'

export const CONVERSATION_SERVICES = [SESSION_API_SERVICE, 'agents', 'sessions', 'sessionPersistence']

/** A conversation as its model sees it at one moment. */
export interface Conversation {
  id: string
  workspace?: string
  /** Absent before the first request. */
  header?: RequestHeader
  /** The history up to the last point at which every tool call has its result. */
  messages: Message[]
  /** What follows that point in a running turn: open tool calls, or a reply that is still streaming. */
  unfinished: Message[]
  /** The provider's own count for the header and the first `messageCount` messages. */
  measured?: { tokens: number; messageCount: number }
}

/** Reads a conversation without loading it into the host or writing anything. */
export async function readConversation(ctx: Context, id: string): Promise<Conversation> {
  return conversationOf(id, sessionStore(ctx).get(id) ?? (await detachedCopy(ctx, id)))
}

/** The model picked for a conversation's next request, where the host knows of one apart from its last request. */
export async function pickedModel(ctx: Context, id: string): Promise<ModelConfig | undefined> {
  const agent = findAgent(ctx, id)
  // The host may refuse for a subagent's conversation, whose model cannot be picked.
  return (
    agent &&
    sessionApi(ctx)
      .nextModel(agent)
      .catch(() => undefined)
  )
}

async function detachedCopy(ctx: Context, id: string): Promise<HostSession> {
  const { header, events: seed, inheritedEventCount } = await readLog(ctx, id)
  const meta = { ...header, id: nanoid() }
  // Each generation has its own word for "these are checked already", and ignores the other.
  const stored = { seedSource: 'persistence', eventState: 'shared-frozen', inheritedEventCount }
  return sessionStore(ctx).prepare(meta.id, { seed, meta, ...stored })
}

function conversationOf(id: string, session: HostSession): Conversation {
  const { events } = streamingLogOf(session)
  const { refs, abridgedIds } = indexByMessageId(events)
  const derived = session.deriveMessages()
  // In the header, a prompt that opens the history is safe from being trimmed.
  const prompt = derived[0]?.role === 'system' ? derived[0] : undefined
  const hostMessages = prompt ? derived.slice(1) : derived
  const history = hostMessages.map((message) => ({
    ...fromHostMessage(message, refs.get(message.id)),
    abridged: abridgedIds.has(message.id),
  }))
  const balanced = balancedLength(history)
  const usage = latestUsage(events)
  const messageCount = hostMessages.findIndex((message) => message.id === usage?.messageId) + 1
  return {
    id,
    workspace: session.header.cwd,
    header: headerOf(session, prompt),
    messages: history.slice(0, balanced),
    unfinished: [...history.slice(balanced), ...streamingReply(events)],
    measured: usage && messageCount > 0 ? { tokens: usage.tokens, messageCount } : undefined,
  }
}

function headerOf(session: HostSession, prompt: HostMessage | undefined): RequestHeader | undefined {
  const header = session.requestHeader()
  if (!header) return undefined
  const { config: model, system = prompt && textIn(prompt.content), tools = [] } = header
  return { model, system, tools, original: { system, prompt, tools, toolHistory: session.toolHistory?.() } }
}

/** One pass, since the log has an event for every token. */
function indexByMessageId(events: readonly HostEvent[]): { refs: Map<string, string>; abridgedIds: Set<string> } {
  const refs = new Map<string, string>()
  const abridgedIds = new Set<string>()
  for (const event of events) {
    const { type, seq, data } = event
    if (type === 'user/message') refs.set(data.id, userMessageRef(seq))
    if (type === 'assistant/message') refs.set(data.message.id, replyRef(data.turn, data.step))
    if (type === 'tool/result' && isReplacement(event)) abridgedIds.add(data.message.id)
  }
  return { refs, abridgedIds }
}

/** Providers reject a request that has a tool call without its result. */
function balancedLength(history: Message[]): number {
  const lastReply = history.findLast((message) => message.role === 'assistant')
  if (!lastReply) return history.length
  const index = history.lastIndexOf(lastReply)
  const answered = new Set(history.slice(index).map((message) => message.answers?.callId))
  return toolCallsOf(lastReply).every((call) => answered.has(call.callId)) ? history.length : index
}

const ENDS_OF_A_STREAM = new Set(['step/start', 'step/end', 'assistant/message', 'llm/retry'])

function streamingReply(events: readonly HostEvent[]): Message[] {
  const streamed = { 'reasoning-delta': '', 'text-delta': '' }
  let ref: string | undefined
  for (const { type, data } of events.slice(events.findLastIndex((event) => ENDS_OF_A_STREAM.has(event.type)) + 1)) {
    if (type !== 'assistant/chunk' || !('text' in data.chunk)) continue
    streamed[data.chunk.type] += data.chunk.text
    ref = replyRef(data.turn, data.step)
  }
  const parts: Part[] = [
    { type: 'thinking', text: streamed['reasoning-delta'] },
    { type: 'text', text: streamed['text-delta'] },
  ]
  return ref ? [{ role: 'assistant', parts, ref }] : []
}

function latestUsage(events: readonly HostEvent[]): { tokens: number; messageId: string } | undefined {
  // Compaction replaces messages, after which an earlier count is of a history that no longer exists.
  const latest = events.findLast((event) => event.type === 'assistant/message' || isReplacement(event))
  if (latest?.type !== 'assistant/message' || !latest.data.usage) return undefined
  const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = latest.data.usage
  return { tokens: inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens, messageId: latest.data.message.id }
}
