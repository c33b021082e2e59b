// Conversations that work for another. Unlike the host's subagents they can have their own folder, and ask the user.
import type { Context } from '../context.ts'
import { leadOf } from '../member-id.ts'
import { agentOf, findAgent, loadAgent, loadOrCreate, pendingIn } from './agents.ts'
import { beforeEachStep } from './assembly.ts'
import { backgroundWorkOf, stopBackgroundWork } from './background-work.ts'
import { outcomeOf } from './chat-events.ts'
import type { HostAgent, HostExecution } from './host-types.ts'
import { hasTaken } from './inbox.ts'
import { limitOf } from './limit.ts'
import { eventsOf, lastEvent, onLogEvent, presetOf, sessionStore } from './logs.ts'
import { plainIdOf } from './marks.ts'
import { noticeMessage, sourceOf, type Notice } from './messages.ts'
import { choiceIn, type ModelConfig } from './models.ts'
import { permissionSetter } from './permissions.ts'
import { rerouteRequests } from './reroute.ts'
import { SESSION_API_SERVICE, sessionApi } from './session-api.ts'
import { rightsOf } from './standing.ts'
import { summaryOfLastTurn } from './turn-summary.ts'
import { hostWorkspaces } from './workspaces.ts'

export const MEMBER_SERVICES = [SESSION_API_SERVICE, 'permissionPresets', 'sessions']

/** Does nothing for one that exists, apart from loading it. */
export async function openMember(ctx: Context, id: string, folder: string, title: string): Promise<void> {
  if (findAgent(ctx, id)) return
  const lead = await loadAgent(ctx, leadOf(id) ?? '')
  const workspaceId = hostWorkspaces(ctx).find(({ path }) => path === folder)?.id
  const place = workspaceId ? { workspaceId } : { cwd: folder }
  await loadOrCreate(ctx, { sessionId: id, agentPreset: presetOf(lead.session), ...place })
  followLead(ctx, agentOf(ctx, id))
  // Without it the conversation is only harder to tell from the others.
  await sessionApi(ctx)
    .rename(id, title)
    .catch(() => undefined)
}

/** Gives each member its lead's model at every request, and its lead's sandbox at every call. */
export function bindMembers(ctx: Context): void {
  beforeEachStep(ctx, async (id) => {
    const leadId = leadOf(id)
    if (leadId) await loadAgent(ctx, leadId)
    return leadId !== undefined && followLead(ctx, agentOf(ctx, id))
  })
  ctx.on('tools/pre-execute', ({ agent }: HostExecution, next: () => unknown) => {
    if (agent) followLead(ctx, agent)
    return next()
  })
  const leadsModel = (id: string): ModelConfig | undefined => {
    const config = findAgent(ctx, leadOf(id) ?? '')?.session.requestHeader()?.config
    return config && choiceIn(config)
  }
  rerouteRequests(ctx, { forRequest: leadsModel, forPersona: leadsModel })
}

/** Says whether that changed anything. */
function followLead(ctx: Context, { id, session }: HostAgent): boolean {
  const leadId = leadOf(id)
  const permission = leadId && rightsOf(ctx, leadId).permission
  if (!permission || permission === rightsOf(ctx, id).permission) return false
  permissionSetter(ctx, permission)(session)
  return true
}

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

/** Ends its turn, and drops what waits in its queue. */
export function cancelMember(ctx: Context, id: string): void {
  findAgent(ctx, id)?.cancel({ kind: 'user' }, { keepInbox: false })
}

/** A job that is left would go on writing, and wake the member when it ends. */
export function stopJobsOf(ctx: Context, id: string): void {
  const work = findAgent(ctx, id) ? backgroundWorkOf(ctx, id) : []
  for (const job of work) if (job.status === 'running') stopBackgroundWork(ctx, id, job.id)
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
