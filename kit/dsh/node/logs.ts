// Sessions and their logs, in the host's own shapes. For kit/dsh only.
import { CodedError, messageOf } from '../../base/errors.ts'
import type { Cleanup, Context } from '../context.ts'
import type { HostEvent, HostEventOf, HostHeader, HostSession, HostSessionStore } from './host-types.ts'

export interface Log {
  header: HostHeader
  /** An event's `seq` is its index. */
  events: readonly HostEvent[]
}

interface SessionPersistence {
  inspect(id: string): Promise<{ meta: HostHeader; events: readonly HostEvent[] }>
}

export function sessionStore(ctx: Context): HostSessionStore {
  return ctx.get('sessions') as HostSessionStore
}

/** Does not load the conversation. `sessionQuery.readSession` gives the same, but copies every token three times. */
export async function readLog(ctx: Context, id: string): Promise<Log> {
  const loaded = sessionStore(ctx).get(id)
  if (loaded) return loaded
  try {
    const { meta, events } = await (ctx.get('sessionPersistence') as SessionPersistence).inspect(id)
    return { header: meta, events }
  } catch (cause) {
    throw new CodedError('conversation-unreadable', messageOf(cause), { cause })
  }
}

/** Hears every token of every conversation, so `listener` must be quick. */
export function onLogEvent(ctx: Context, listener: (session: HostSession, event: HostEvent) => void): Cleanup {
  return ctx.on('session/event', listener)
}

export function onTurnBoundary(ctx: Context, listener: (conversationId: string, isStart: boolean) => unknown): void {
  onLogEvent(ctx, ({ id }, { type }) => {
    if (type === 'turn/start' || type === 'turn/end') listener(id, type === 'turn/start')
  })
}

export function lastEvent<Type extends HostEvent['type']>({ events }: Log, type: Type): HostEventOf<Type> | undefined {
  return events.findLast((event): event is HostEventOf<Type> => event.type === type)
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
    const { events } = session
    const known = folded.get(session) ?? { state: initial, length: 0 }
    const state = events.slice(known.length).reduce((last, event) => step(last, event, session), known.state)
    folded.set(session, { state, length: events.length })
    return state
  }
}
