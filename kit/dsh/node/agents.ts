// Agents, in the host's own shape. For kit/dsh only.
import { CodedError, hasCode } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import type { HostAgent, HostMessage } from './host-types.ts'
import { sessionApi, type NewSession } from './session-api.ts'

export function findAgent(ctx: Context, id: string): HostAgent | undefined {
  return (ctx.get('agents') as { get(id: string): HostAgent | undefined }).get(id)
}

export function listAgents(ctx: Context): HostAgent[] {
  return (ctx.get('agents') as { list(): HostAgent[] }).list()
}

/** All that waits in its inbox, in the order in which it will be taken. */
export function pendingIn({ inbox }: HostAgent): HostMessage[] {
  return [...inbox.nextStep, ...inbox.nextTurn]
}

/** Throws `not-loaded` for a conversation that is only on disk. */
export function agentOf(ctx: Context, id: string): HostAgent {
  const agent = findAgent(ctx, id)
  if (!agent) throw new CodedError('not-loaded', 'This conversation is not loaded in DSH')
  return agent
}

/** The same, for one that the user can drive. */
export function loadedAgent(ctx: Context, id: string): HostAgent {
  const agent = agentOf(ctx, id)
  if (agent.session.header.origin === 'subagent') {
    throw new CodedError('forbidden', "A subagent's conversation is driven by its parent")
  }
  return agent
}

export async function loadAgent(ctx: Context, id: string): Promise<HostAgent> {
  if (!findAgent(ctx, id)) await sessionApi(ctx).load(id)
  return loadedAgent(ctx, id)
}

/** Says whether it made one. Asked to make one that exists, some hosts make another under a new id. */
export async function loadOrCreate(ctx: Context, session: NewSession): Promise<boolean> {
  try {
    await loadAgent(ctx, session.sessionId)
    return false
  } catch (error) {
    if (!hasCode(error, 'not-found')) throw error
  }
  await sessionApi(ctx).create(session)
  return true
}
