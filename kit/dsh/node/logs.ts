// Sessions and their logs, in the host's own shapes. For kit/dsh only.
import { CodedError, messageOf } from '../../base/errors.ts'
import { tryParseJson } from '../../base/json.ts'
import type { Cleanup, Context } from '../context.ts'
import type { HostEvent, HostEventOf, HostHeader, HostSession, HostSessionStore } from './host-types.ts'
import { textIn } from './messages.ts'
import { onUnloggedChunk, unloggedChunks } from './streams.ts'

export interface Log {
  header: HostHeader
  /** An event's `seq` is its index. */
  events: readonly HostEvent[]
  inheritedEventCount?: number
}

/** Either is a copy, made anew after every event. */
type WithEvents = { events: readonly HostEvent[] } | { snapshotEvents(): readonly HostEvent[] }

interface SessionPersistence {
  inspect?(id: string): Promise<{ meta: HostHeader; events: readonly HostEvent[] }>
}

interface SessionQuery {
  observeSession(id: string, options: { projectionMode: 'none' }): Promise<Log & Disposable>
}

export function sessionStore(ctx: Context): HostSessionStore {
  return ctx.get('sessions') as HostSessionStore
}

/** A session that is in no store and no file, to learn from what the host's sessions are like. */
export function blankSession(ctx: Context): HostSession {
  return sessionStore(ctx).prepare('sidekick-blank')
}

export function eventsOf(source: HostSession | Log): readonly HostEvent[] {
  const holder = source as WithEvents
  return 'snapshotEvents' in holder ? holder.snapshotEvents() : holder.events
}

/** With the tokens of a reply that is streaming, whether or not the host logs them. */
export function streamingLogOf(session: HostSession): Log {
  const [events, chunks] = [eventsOf(session), unloggedChunks(session)]
  return { header: session.header, events: chunks.length > 0 ? events.concat(chunks) : events }
}

/** Does not load the conversation. `sessionQuery.readSession` gives the same, but copies every token three times. */
export async function readLog(ctx: Context, id: string): Promise<Log> {
  const loaded = sessionStore(ctx).get(id)
  if (loaded) return { header: loaded.header, events: eventsOf(loaded) }
  try {
    return await readStoredLog(ctx, id)
  } catch (cause) {
    throw new CodedError('conversation-unreadable', messageOf(cause), { cause })
  }
}

async function readStoredLog(ctx: Context, id: string): Promise<Log> {
  const inspected = await (ctx.get('sessionPersistence') as SessionPersistence).inspect?.(id)
  if (inspected) return { header: inspected.meta, events: inspected.events }
  const observed = await (ctx.get('sessionQuery') as SessionQuery).observeSession(id, { projectionMode: 'none' })
  const { header, events, inheritedEventCount } = observed
  observed[Symbol.dispose]()
  return { header, events, inheritedEventCount }
}

/** It may hear every token of every conversation, so `listener` must be quick. */
export function onLogEvent(ctx: Context, listener: (session: HostSession, event: HostEvent) => void): Cleanup {
  return ctx.on('session/event', listener)
}

/** The same, with the tokens also where the host keeps them out of the log. */
export function onStreamingEvent(ctx: Context, listener: (session: HostSession, event: HostEvent) => void): Cleanup {
  const listening = [onLogEvent(ctx, listener), onUnloggedChunk(ctx, listener)]
  return () => listening.forEach((stop) => void stop())
}

export function lastEvent<Type extends HostEvent['type']>(
  source: HostSession | Log,
  type: Type,
): HostEventOf<Type> | undefined {
  return eventsOf(source).findLast((event): event is HostEventOf<Type> => event.type === type)
}

/** It takes the place of earlier messages for the model, and is not a new one for the user. */
export function isReplacement(event: HostEvent): boolean {
  return typeof event.surfaceOp === 'object'
}

/** Folds a session's log, and on later calls only what has been added since. */
export function logFolder<State>(
  initial: State,
  step: (state: State, event: HostEvent, session: HostSession) => State,
): (session: HostSession) => State {
  const folded = new WeakMap<HostSession, { state: State; length: number }>()
  return (session) => {
    const events = eventsOf(session)
    const known = folded.get(session) ?? { state: initial, length: 0 }
    const state = events.slice(known.length).reduce((last, event) => step(last, event, session), known.state)
    folded.set(session, { state, length: events.length })
    return state
  }
}

/** A call that the model or its program has begun. Its input can be a whole file, so it is parsed on demand. */
export function callIn({ type, data }: HostEvent): { callId: string; name: string; input: () => unknown } | undefined {
  if (type === 'tool/call') return { ...data, input: () => tryParseJson(data.arguments) ?? data.arguments }
  const isSubCall = type === 'tool/code-dispatch-start' || type === 'tool/ptc-dispatch-start'
  return isSubCall ? { callId: data.subCallId, name: data.name, input: () => data.arguments } : undefined
}

/**
 * The system prompt of the conversation's last request. Some hosts log it as messages, whole or by the sections that
 * have changed, and then a section's latest wording comes last.
 */
export function lastSystemPrompt(session: HostSession): string | undefined {
  const header = session.requestHeader()
  if (!header || header.system !== undefined) return header?.system
  const messages = session.deriveMessages().filter(({ role }) => role === 'system')
  return `\n${textIn(messages.flatMap(({ content }) => content))}`
}

/** A blank conversation can still be given another than the one that it was made with. */
export function presetOf(source: HostSession | Log): string | undefined {
  return lastEvent(source, 'agent-preset/selected')?.data.agentPreset ?? source.header.agentPreset
}
