import type { Context } from '../context.ts'
import { aroundAssembly } from './assembly.ts'
import type { HostAgent, HostCallConfig } from './host-types.ts'
import { Models, type ModelConfig } from './models.ts'

export interface Route {
  /** The model to use in place of the host's pick, if any. */
  forRequest: (conversationId: string, hostPick: ModelConfig) => ModelConfig | undefined
  /** The same for the persona, which names the model. */
  forPersona: (conversationId: string, namedModel: string | undefined) => ModelConfig | undefined
}

/** Changes the model of requests. The host's own call for choosing one also rewrites the user's default. */
export function rerouteRequests(ctx: Context, route: Route): void {
  const reroute = async ({ agent }: { agent: HostAgent }, next: () => Promise<HostCallConfig>): Promise<object> => {
    const proposed = await next()
    const chosen = agent.model ? undefined : route.forRequest(agent.id, proposed)
    // The old model's effort may not exist on the new one.
    const others = Object.fromEntries(Object.entries(proposed).filter(([option]) => option !== 'reasoningEffort'))
    return chosen ? { ...others, ...chosen } : proposed
  }
  ctx.on('agent/request', reroute, { prepend: true })
  // An agent with a model of its own reads it just after taking a message, and before any hook.
  ctx.on('agent/inbox/claimed', ({ agent: { id, model } }: { agent: HostAgent }) => {
    const chosen = model && route.forRequest(id, model.current() ?? new Models(ctx).defaultModel())
    if (chosen) model.select(chosen)
  })
  aroundAssembly(ctx, async ({ agent }, next) => {
    const assembly = await next()
    const chosen = route.forPersona(agent.id, assembly.variables.model)
    if (!chosen) return assembly
    return { ...assembly, variables: { ...assembly.variables, provider: chosen.provider, model: chosen.model } }
  })
}
