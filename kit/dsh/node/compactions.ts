import type { Context } from '../context.ts'
import { findAgent } from './agents.ts'
import { entryPointOf, isUsers } from './entry-points.ts'
import { eventsOf, onLogEvent } from './logs.ts'
import { textIn } from './messages.ts'
import type { ModelConfig } from './models.ts'

export interface Compaction {
  conversationId: string
  /** The one that wrote the summary, and so has seen the messages already. */
  model: ModelConfig
  /** What the user wrote in the part that the summary replaces. */
  said: { text: string; entryPoint: string }[]
}

/** Not for subagents, whose "user" is a model. */
export function onCompaction(ctx: Context, listener: (compaction: Compaction) => void): void {
  onLogEvent(ctx, (session, { type, data }) => {
    if (type !== 'compaction/summary' || session.header.origin === 'subagent') return
    const agent = findAgent(ctx, session.id)
    if (!agent) return
    const events = eventsOf(session)
    const said = data.shadowedSeqs
      .map((seq) => events[seq])
      .flatMap((event) => (event?.type === 'user/message' && isUsers(event.data) ? [event.data] : []))
      .map((message) => ({ text: textIn(message.content), entryPoint: entryPointOf(ctx, agent, message) }))
    listener({ conversationId: session.id, model: { provider: data.provider, model: data.model }, said })
  })
}
