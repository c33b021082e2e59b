import type { Context } from '../context.ts'
import { agentOf, listAgents } from './agents.ts'
import type { HostAgent } from './host-types.ts'
import { lastEvent } from './logs.ts'

export interface BackgroundWork {
  id: string
  kind: string
  label: string
  status: 'running' | 'stopping' | 'completed' | 'killed' | 'failed'
}

interface Jobs {
  list(caller: HostAgent | string): BackgroundWork[]
  kill(id: string, caller: HostAgent | string, reason: string): unknown
}

const jobsOf = (ctx: Context): Jobs | undefined => ctx.get('jobs') as Jobs | undefined

/** The registry that has `readAt` knows its caller by id. */
function callerOf(ctx: Context, conversationId: string): HostAgent | string {
  return 'readAt' in (jobsOf(ctx) ?? {}) ? conversationId : agentOf(ctx, conversationId)
}

/** A conversation's jobs, and its subagents that are at work. */
export function backgroundWorkOf(ctx: Context, conversationId: string): BackgroundWork[] {
  const jobs = jobsOf(ctx)?.list(callerOf(ctx, conversationId)) ?? []
  const subagents = runningSubagents(ctx, conversationId).map(({ id, session }): BackgroundWork => {
    const label = lastEvent(session, 'subagent/descriptor')?.data.label ?? ''
    return { id, kind: 'subagent', label, status: 'running' }
  })
  return [...jobs.map(({ id, kind, label, status }) => ({ id, kind, label, status })), ...subagents]
}

export function stopBackgroundWork(ctx: Context, conversationId: string, id: string): void {
  const subagent = runningSubagents(ctx, conversationId).find((agent) => agent.id === id)
  if (subagent) subagent.cancel({ kind: 'user' }, { keepInbox: true })
  else jobsOf(ctx)?.kill(id, callerOf(ctx, conversationId), 'stopped by the user')
}

/** The agent's own to-do list. */
export function todosOf(ctx: Context, conversationId: string): { content: string; status: string }[] {
  return lastEvent(agentOf(ctx, conversationId).session, 'todo/write')?.data.todos ?? []
}

function runningSubagents(ctx: Context, conversationId: string): HostAgent[] {
  return listAgents(ctx).filter(
    ({ status, session: { header } }) =>
      status === 'running' && header.origin === 'subagent' && header.parentSession === conversationId,
  )
}
