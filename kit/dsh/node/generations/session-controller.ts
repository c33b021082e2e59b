// Sessions on a host that has `sessionController`, whose calls are plain and throw.
import type { Context } from '../../context.ts'
import type { HostAgent, HostCallConfig, HostSession } from '../host-types.ts'
import { choiceIn, Models } from '../models.ts'
import { sessionApiError, type HostListing, type NewSession, type SessionApi } from '../session-api.ts'

interface SessionController {
  list(request: object, signal: AbortSignal): Promise<{ items: HostListing[] }>
  create(session: NewSession): Promise<unknown>
  resolveAgent(sessionId: string): Promise<{ agent: HostAgent } | { error: Error }>
  selectModel(request: HostCallConfig & { sessionId: string }): Promise<unknown>
  rename(request: { sessionId: string; title: string }): Promise<unknown>
}

interface Projections {
  stateOf(session: HostSession, key: 'modelSelection'): { pending: HostCallConfig | null } | undefined
}

export function controlledSessionApi(ctx: Context): SessionApi {
  const controller = ctx.get('sessionController') as SessionController
  const inOurWords = (error: unknown): never => {
    throw sessionApiError(error as Error)
  }
  return {
    list: async () => (await controller.list({}, new AbortController().signal).catch(inOurWords)).items,
    create: (session) => controller.create(session).catch(inOurWords),
    load: async (sessionId) => {
      const resolved = await controller.resolveAgent(sessionId)
      if ('error' in resolved) inOurWords(resolved.error)
    },
    rename: (sessionId, title) => controller.rename({ sessionId, title }).catch(inOurWords),
    nextModel: (agent) => Promise.resolve(nextModel(ctx, agent)),
    replaceWaitingPick: async (agent, model) => {
      if (agent.model || !waitingPick(ctx, agent.session)) return
      // The host's own call also makes the model the user's default.
      const usual = new Models(ctx).defaultModel()
      await controller.selectModel({ sessionId: agent.id, ...model }).catch(inOurWords)
      await (ctx.get('agentDefaultModel') as { saveSelection(model: HostCallConfig): unknown }).saveSelection(usual)
    },
  }
}

/** A pick that no request has used yet, else the last request's model, else the default. */
function nextModel(ctx: Context, { session, model: own }: HostAgent): HostCallConfig {
  return choiceIn(
    own?.current() ?? waitingPick(ctx, session) ?? session.requestHeader()?.config ?? new Models(ctx).defaultModel(),
  )
}

function waitingPick(ctx: Context, session: HostSession): HostCallConfig | null | undefined {
  return (ctx.get('sessionProjections') as Projections).stateOf(session, 'modelSelection')?.pending
}
