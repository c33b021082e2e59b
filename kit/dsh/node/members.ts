// Conversations that work for another. Unlike the host's subagents they can have their own folder, and ask the user.
import type { Context } from '../context.ts'
import { leadOf } from '../member-id.ts'
import { agentOf, findAgent, loadAgent, loadOrCreate } from './agents.ts'
import { beforeEachStep } from './assembly.ts'
import { backgroundWorkOf, stopBackgroundWork } from './background-work.ts'
import type { HostAgent, HostExecution } from './host-types.ts'
import { presetOf } from './logs.ts'
import { choiceIn, type ModelConfig } from './models.ts'
import { permissionSetter } from './permissions.ts'
import { rerouteRequests } from './reroute.ts'
import { SESSION_API_SERVICE, sessionApi } from './session-api.ts'
import { rightsOf } from './standing.ts'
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

/** Ends its turn, and drops what waits in its queue. */
export function cancelMember(ctx: Context, id: string): void {
  findAgent(ctx, id)?.cancel({ kind: 'user' }, { keepInbox: false })
}

/** A job that is left would go on writing, and wake the member when it ends. */
export function stopJobsOf(ctx: Context, id: string): void {
  const work = findAgent(ctx, id) ? backgroundWorkOf(ctx, id) : []
  for (const job of work) if (job.status === 'running') stopBackgroundWork(ctx, id, job.id)
}
