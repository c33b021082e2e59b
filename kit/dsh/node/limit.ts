// Whether a conversation is under the limit of a limited sender. The mark is on the sender's message, so it is in the
// log, and survives restarts and forks.
import type { HostEvent, HostMessage } from './host-types.ts'
import { logFolder } from './logs.ts'
import { marksOf, withMarks } from './marks.ts'

export interface Limit {
  isLimited: boolean
  /** Only a message that opens a turn lifts the limit. So turns that start by themselves stay under it. */
  mayLift: boolean
  /** The user has set or resumed a goal since, which a limited sender cannot do. Its rounds speak for the user. */
  hasNewGoal: boolean
}

export const NO_LIMIT: Limit = { isLimited: false, mayLift: false, hasNewGoal: false }

/** Stored logs also have the mark as a field of the source. */
export function isMarked(message: HostMessage): boolean {
  return marksOf(message).isLimited === true || message.source.sidekickLimited === true
}

/** It stays its writer's, so revoking whoever caused the limit does not remove it. */
export function limited(message: HostMessage): HostMessage {
  return withMarks(message, { isLimited: true })
}

export function limitAfter(limit: Limit, event: Pick<HostEvent, 'type'> & { data?: unknown }): Limit {
  if (event.type === 'turn/start') return { ...limit, mayLift: true }
  if (event.type === 'step/end') return { ...limit, mayLift: false }
  if (event.type === 'command/run' && (event.data as { name: string }).name === 'goal')
    return { ...limit, hasNewGoal: true }
  if (event.type !== 'user/message') return limit
  const message = event.data as HostMessage
  if (isMarked(message)) return { ...NO_LIMIT, isLimited: true }
  const isUsers = message.source.kind === 'user' || (message.source.kind === 'goal' && limit.hasNewGoal)
  return isUsers && limit.mayLift ? { ...limit, isLimited: false } : limit
}

export const limitOf = logFolder(NO_LIMIT, (limit, event, { header, inheritedEventCount = header.seedLength ?? 0 }) => {
  // What a subagent is told comes from its parent, and lifts nothing.
  const isSkipped = header.origin === 'subagent' && (event.seq < inheritedEventCount || event.type === 'turn/start')
  return isSkipped ? limit : limitAfter(limit, event)
})
