// Notices that one conversation sends to another, each delivered once.
import type { Context } from '../context.ts'
import { leadOf } from '../member-id.ts'
import { findAgent, loadAgent, pendingIn } from './agents.ts'
import { hasTaken } from './inbox.ts'
import { eventsOf, onLogEvent, sessionStore } from './logs.ts'
import { plainIdOf } from './marks.ts'
import { noticeMessage, sourceOf, type Notice } from './messages.ts'

/** It joins a running turn at its next step, or starts one. It is not the user's word, so it lifts no limit. */
export async function postTo(ctx: Context, conversationId: string, id: string, notice: Notice): Promise<void> {
  const agent = await loadAgent(ctx, conversationId)
  const message = { ...noticeMessage(agent.session, notice), id }
  // Cancelling a member empties its queue, so having been in it does not count.
  const hasIt = leadOf(conversationId)
    ? pendingIn(agent).some((queued) => plainIdOf(queued) === id) || hasReceived(ctx, conversationId, id)
    : hasTaken(agent, id)
  if (hasIt) return
  if (agent.status === 'running') agent.steer(message)
  else agent.followup(message)
}

/** Of a loaded conversation: whether the message is in its history. */
export function hasReceived(ctx: Context, conversationId: string, id: string): boolean {
  const session = findAgent(ctx, conversationId)?.session
  const events = session ? eventsOf(session) : []
  return events.findLast(({ type, data }) => type === 'user/message' && plainIdOf(data) === id) !== undefined
}

/** `listener` runs once the message is on disk. `source` is that of a notice, or "user". */
export function onReceived(
  ctx: Context,
  listener: (conversationId: string, source: string) => ((messageId: string) => Promise<unknown>) | undefined,
  onError: (error: unknown) => void,
): void {
  onLogEvent(ctx, (session, { type, data }) => {
    const task = type === 'user/message' && listener(session.id, sourceOf(data))
    if (!task) return
    // The log cannot be used while it announces an event.
    Promise.resolve()
      .then(() => sessionStore(ctx).flush(session))
      .then(() => task(plainIdOf(data)))
      .catch(onError)
  })
}
