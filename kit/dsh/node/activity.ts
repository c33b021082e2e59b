// Whether a conversation works, waits for the user, or has come to rest.
import type { Context } from '../context.ts'
import { findAgent } from './agents.ts'
import { outcomeOf } from './chat-events.ts'
import type { HostAgent, HostExecution } from './host-types.ts'
import { limitOf } from './limit.ts'
import { lastEvent, onLogEvent } from './logs.ts'
import { summaryOfLastTurn } from './turn-summary.ts'

export interface Rest {
  /** `interrupted` is by the host's own shutdown, or by a plugin. */
  how: 'finished' | 'failed' | 'stopped' | 'interrupted'
  /** The last words or the error. Empty after a limited sender's turn, whose words must not reach one with more rights. */
  words: string
}

/** Hears each agent begin to work, with no `rest`, and come to rest. */
export function onActivity(ctx: Context, listener: (conversationId: string, rest?: () => Rest) => void): void {
  ctx.on('agent/status', ({ agent }: { agent: HostAgent }) =>
    listener(agent.id, agent.status === 'idle' ? () => restOf(ctx, agent) : undefined),
  )
}

function restOf(ctx: Context, { id, session }: HostAgent): Rest {
  const end = lastEvent(session, 'turn/end')
  const outcome = end && outcomeOf(end)
  if (outcome?.status === 'failed') return { how: 'failed', words: outcome.failure.message }
  if (!outcome || outcome.status === 'stopped') {
    return { how: end?.data.reason.reason?.kind === 'user' ? 'stopped' : 'interrupted', words: '' }
  }
  return { how: 'finished', words: limitOf(session).isLimited ? '' : summaryOfLastTurn(ctx, id).lastWords }
}

export function isRunning(ctx: Context, conversationId: string): boolean {
  return findAgent(ctx, conversationId)?.status === 'running'
}

/** Hears a conversation begin and cease to wait for an approval or an answer. */
export function onWaitingForUser(ctx: Context, listener: (conversationId: string, isWaiting: boolean) => void): void {
  const during = async (agent: HostAgent | undefined, next: () => Promise<unknown>): Promise<unknown> => {
    if (agent) listener(agent.id, true)
    try {
      return await next()
    } finally {
      if (agent) listener(agent.id, false)
    }
  }
  const asking = ['ask_user_question', 'exit_plan_mode']
  ctx.on('approval/request', ({ agent }: { agent: HostAgent }, next: () => Promise<unknown>) => during(agent, next), {
    prepend: true,
  })
  ctx.on('tools/execute', ({ name, agent }: HostExecution, next: () => Promise<unknown>) =>
    asking.includes(name) ? during(agent, next) : next(),
  )
}

export function onTurnBoundary(ctx: Context, listener: (conversationId: string, isStart: boolean) => unknown): void {
  onLogEvent(ctx, ({ id }, { type }) => {
    if (type === 'turn/start' || type === 'turn/end') listener(id, type === 'turn/start')
  })
}
