// The host's assembly of a request's system prompt and tools.
import type { Context } from '../context.ts'
import type { HostAgent, HostToolSchema } from './host-types.ts'

export interface Assembly {
  /** Some hosts sort again after the hooks, and then need an `order`. */
  sections: { name: string; text: string; order?: number }[]
  /** Hooks do not get them on a host that settles the tools first. */
  tools?: HostToolSchema[]
  /** What the host tells the model of its sandbox and the like, as a message. */
  contexts: unknown[]
  variables: Record<string, string | undefined>
}

export interface AssemblyContext {
  agent?: HostAgent
  scope?: HostAgent
  /** Our mark on an assembly that no request follows. A probe only shows which sections survive. */
  sidekickPurpose?: 'preview' | 'probe'
}

type Hook = (context: AssemblyContext & { agent: HostAgent }, next: () => Promise<Assembly>) => Promise<Assembly>

/** For kit/dsh only. */
export function assemble(ctx: Context, context: AssemblyContext): Promise<Assembly> {
  return (ctx.get('systemPrompt') as { assemble(context: AssemblyContext): Promise<Assembly> }).assemble(context)
}

/** For kit/dsh only. A hook that is added later runs around those before it. */
export function aroundAssembly(ctx: Context, hook: Hook): void {
  const listener = (_: Assembly, context: AssemblyContext, next: () => Promise<Assembly>): Promise<Assembly> =>
    context.agent ? hook({ ...context, agent: context.agent }, next) : next()
  ctx.on('system-prompt/assemble', listener, { prepend: true })
}

/**
 * Holds each step until `prepare` is done, and fails the turn if it throws. It says whether it has changed anything.
 * The host has collected prompt, tools and hooks by then, so after a change they are collected again.
 */
export function beforeEachStep(ctx: Context, prepare: (conversationId: string) => Promise<boolean>): void {
  aroundAssembly(ctx, async (context, next) => ((await prepare(context.agent.id)) ? assemble(ctx, context) : next()))
}
