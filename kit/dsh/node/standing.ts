// Where a loaded conversation works, whom it works for, and what it may do.
import type { Context } from '../context.ts'
import { leadOf } from '../member-id.ts'
import { agentOf, findAgent } from './agents.ts'
import { planModeOf, switchedByUs } from './controls.ts'
import type { HostAgent } from './host-types.ts'
import { logFolder } from './logs.ts'
import { permissionOf, type Permission } from './permissions.ts'

export interface Identity {
  workspace: string | undefined
  /** The user's conversation: this one, or the one that this subagent or member works for. */
  ownerId: string
  /** What the user's conversation was forked from. */
  forkedFrom: string | undefined
}

export interface Rights {
  permission: Permission
  /** Why the host turns down every approval without showing it. */
  cannotAsk?: 'subagent' | 'approvals-off'
}

interface Switches {
  sandbox?: string
  approval?: string
}

const switchesOf = logFolder<Switches>({}, (switches, { type, data }) => {
  if (type === 'sandbox/mode') return { ...switches, sandbox: data.mode }
  return type === 'approval/policy' ? { ...switches, approval: data.policy } : switches
})

const hasMentionedPlan = logFolder(
  false,
  (has, { type, data }) => has || type === 'plan/mode' || (type === 'command/run' && data.name === 'plan'),
)

/** The agent, then each one that it works for. For kit/dsh only. */
export function chainOfCommand(ctx: Context, id: string): [HostAgent, ...HostAgent[]] {
  const agent = agentOf(ctx, id)
  const { origin, parentSession = '' } = agent.session.header
  const leadId = leadOf(id)
  // It throws while the lead is not loaded, so that a member never acts on its own rights.
  if (leadId) return [agent, ...chainOfCommand(ctx, leadId)]
  return origin === 'subagent' && findAgent(ctx, parentSession)
    ? [agent, ...chainOfCommand(ctx, parentSession)]
    : [agent]
}

export function superiorsOf(ctx: Context, id: string): string[] {
  return chainOfCommand(ctx, id)
    .slice(1)
    .map((agent) => agent.id)
}

export function isSubagent(ctx: Context, id: string): boolean {
  return agentOf(ctx, id).session.header.origin === 'subagent'
}

export function identityOf(ctx: Context, id: string): Identity {
  const chain = chainOfCommand(ctx, id)
  const owner = chain.at(-1) ?? chain[0]
  return { workspace: chain[0].session.header.cwd, ownerId: owner.id, forkedFrom: owner.session.header.parentSession }
}

export function rightsOf(ctx: Context, id: string): Rights {
  const { session } = agentOf(ctx, id)
  const { sandbox, approval } = switchesOf(session)
  const usual = (ctx.get('sandboxPolicy') as { defaultMode: string } | undefined)?.defaultMode
  const permission = permissionOf(sandbox ?? usual ?? 'danger-full-access')
  if (approval !== 'never') return { permission }
  return { permission, cannotAsk: session.header.origin === 'subagent' ? 'subagent' : 'approvals-off' }
}

/** A subagent plans for as long as anyone above it does. A switch counts at once, also in the middle of a step. */
export function isPlanning(ctx: Context, id: string): boolean {
  return chainOfCommand(ctx, id).some((agent) => {
    // Asking takes the host a pass over the whole log, and most conversations never plan.
    const plan =
      hasMentionedPlan(agent.session) || switchedByUs.has(agent) ? planModeOf(ctx, agent)?.get(agent) : undefined
    return plan?.pending ?? plan?.active
  })
}
