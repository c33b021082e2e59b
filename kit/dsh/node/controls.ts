// What the user can change about a conversation, apart from sending to it. All but `inspect` load it.
import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { findAgent, listAgents, loadAgent, loadedAgent, loadOrCreate } from './agents.ts'
import type { HostAgent, HostSession } from './host-types.ts'
import { readLog } from './logs.ts'
import { permissionSetter, type Permission, type SandboxedPermission } from './permissions.ts'
import { sessionApi } from './session-api.ts'
import { archivedConversations } from './workspaces.ts'

/** `used` is the provider's count and the parts are estimates, so they need not add up. */
export interface ContextUse {
  used?: number
  window?: number
  parts?: { system: number; tools: number; messages: number }
}

export interface LiveState {
  /** What the user last asked for, which a running turn takes up at its next step. Absent without plan mode. */
  isPlanning?: boolean
  context: ContextUse
}

interface PlanMode {
  get(agent: HostAgent): { active: boolean; pending?: boolean }
  set(agent: HostAgent, active: boolean): unknown
}

interface Projections {
  snapshot(session: HostSession): {
    values: {
      contextPressure?: { projectedTokens?: number; pressureTokens?: number; contextWindow?: number } | null
      contextBreakdown?: { systemTokens: number; toolsTokens: number; messageTokens: number } | null
    }
  }
}

/**
 * Makes a conversation with this id, unless there is one. Says whether it did. The default permission is the user's, and so is the
 * preset, unless the caller needs tools that are called one by one.
 */
export async function createConversation(
  ctx: Context,
  id: string,
  {
    workspaceId,
    permission,
    hasPlainTools,
  }: { workspaceId: string; permission?: SandboxedPermission; hasPlainTools?: boolean },
): Promise<boolean> {
  const setPermission = permissionSetter(ctx, permission)
  const isNew = await loadOrCreate(ctx, {
    sessionId: id,
    workspaceId,
    ...(hasPlainTools && { agentPreset: 'standard' }),
  })
  if (isNew) setPermission(loadedAgent(ctx, id).session)
  return isNew
}

/** Whether the conversation exists and is one that the host's page would open. Does not load it. */
export async function isContinuable(ctx: Context, id: string): Promise<boolean> {
  if (archivedConversations(ctx).includes(id)) return false
  return readLog(ctx, id).then(
    ({ header }) => header.origin !== 'subagent',
    () => false,
  )
}

export function isLoaded(ctx: Context, id: string): boolean {
  return findAgent(ctx, id) !== undefined
}

/** None while the host shuts down. */
export function loadedConversations(ctx: Context): string[] {
  return ctx.get('agents') ? listAgents(ctx).map(({ id }) => id) : []
}

export function onConversationLoaded(ctx: Context, listener: (id: string) => void): void {
  // On some hosts, a listener that returns something keeps the event from the rest.
  ctx.on('agent/created', ({ agent }: { agent: HostAgent }) => {
    listener(agent.id)
  })
}

export async function loadConversation(ctx: Context, id: string): Promise<void> {
  await loadAgent(ctx, id)
}

export async function renameConversation(ctx: Context, id: string, title: string): Promise<void> {
  await sessionApi(ctx).rename(id, title)
}

export async function setPermission(ctx: Context, id: string, permission: Permission): Promise<void> {
  permissionSetter(ctx, permission)((await loadAgent(ctx, id)).session)
}

/** For kit/dsh only. A switch in the middle of a step is not in the log until the next. */
export const switchedByUs = new WeakSet<HostAgent>()

export async function setPlanning(ctx: Context, id: string, isPlanning: boolean): Promise<void> {
  const agent = await loadAgent(ctx, id)
  const planMode = planModeOf(ctx, agent)
  if (isPlanning && !planMode) throw new CodedError('unsupported', "This conversation's preset has no plan mode")
  switchedByUs.add(agent)
  planMode?.set(agent, isPlanning)
}

/** Undefined for a conversation that is not loaded. */
export function inspect(ctx: Context, id: string): LiveState | undefined {
  const agent = findAgent(ctx, id)
  if (!agent) return undefined
  const plan = planModeOf(ctx, agent)?.get(agent)
  const projections = ctx.get('sessionProjections') as Projections | undefined
  const { contextPressure: pressure, contextBreakdown: parts } = projections?.snapshot(agent.session).values ?? {}
  return {
    isPlanning: plan?.pending ?? plan?.active,
    context: {
      used: pressure?.projectedTokens ?? pressure?.pressureTokens,
      window: pressure?.contextWindow,
      parts: parts
        ? { system: parts.systemTokens, tools: parts.toolsTokens, messages: parts.messageTokens }
        : undefined,
    },
  }
}

/** For kit/dsh only. It lives in the agent's preset, and some presets have none. The headless profile has no presets. */
export function planModeOf(ctx: Context, agent: HostAgent): PlanMode | undefined {
  const presets = ctx.get('agentPresets') as { serviceFor(agent: HostAgent, name: string): unknown } | undefined
  return (presets?.serviceFor(agent, 'planMode') ?? ctx.get('planMode')) as PlanMode | undefined
}
