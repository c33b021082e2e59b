import { ReadScope } from '../../access/read-scope.ts'
import type { Context } from '../../dsh/context.ts'
import { hostHome } from '../../dsh/node/process.ts'
import { guardrailsOf } from '../guardrails.ts'

/** For reading outside the host's tool pipeline, where the guardrails would not see it. */
export async function guardedReadScope(ctx: Context, workspace: string, tool = 'read'): Promise<ReadScope> {
  return new ReadScope(workspace, hostHome(ctx), await guardrailsOf(ctx)?.deniedPaths(workspace, tool))
}
