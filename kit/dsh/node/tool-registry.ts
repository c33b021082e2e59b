// The host's registry of tools. For kit/dsh only.
import type { Cleanup, Context } from '../context.ts'
import type { HostAgent, HostBlock, HostExecution, HostToolSchema } from './host-types.ts'

export type HostOutcome = { content: HostBlock[]; additionalContexts?: object[] } & (
  { isError: true; error: { message: string } } | { isError: false; value: Record<string, unknown> }
)

export interface NestedCall extends Pick<HostExecution, 'callId' | 'name' | 'arguments' | 'agent' | 'signal'> {
  rootCallId?: string
  parent: symbol
}

interface Tools {
  register(definition: object): Cleanup
  restrict(filter: { deny: string[] }): Cleanup
  guard(guard: (call: HostExecution) => string | undefined): Cleanup
  get(name: string, scope?: unknown): HostToolSchema | undefined
  schemas(scope?: HostAgent): HostToolSchema[]
  /** Takes the place of `schemas`. */
  getAll?(scope?: HostAgent): HostToolSchema[]
  execute(call: NestedCall): Promise<HostOutcome>
}

interface BatchingTools {
  execute(batch: object): Promise<{ results: [{ result: HostOutcome }]; additionalContexts: object[] }>
}

/** On an agent's own context, what is registered or restricted holds for that agent alone. */
export function toolsOf(ctx: Pick<Context, 'get'>): Tools {
  return ctx.get('tools') as Tools
}

export function toolSchemas(ctx: Context, agent?: HostAgent): HostToolSchema[] {
  const tools = toolsOf(ctx)
  const definitions = tools.getAll?.(agent) ?? tools.schemas(agent)
  return definitions.map(({ name, description, parameters }) => ({ name, description, parameters }))
}

/** Such a host settles a request's tools before any hook runs, and takes calls in batches. */
export function hasToolExecutor(ctx: Context): boolean {
  return ['setExecutor', 'setRoot'].some((method) => method in toolsOf(ctx))
}

/** Through every guard and hook, as a call of the model's goes. */
export async function executeTool(ctx: Context, call: NestedCall): Promise<HostOutcome> {
  if (!hasToolExecutor(ctx)) return toolsOf(ctx).execute(call)
  const { callId: id, name, agent, signal } = call
  const calls = [{ type: 'tool-call', id, name, arguments: JSON.stringify(call.arguments) }]
  const { results, additionalContexts } = await (ctx.get('tools') as BatchingTools).execute({ calls, agent, signal })
  return { ...results[0].result, additionalContexts }
}
