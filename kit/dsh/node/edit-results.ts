import type { Context } from '../context.ts'
import type { HostBlock, HostExecution, HostToolResult } from './host-types.ts'

interface Decision {
  kind: 'accept' | 'block'
  content?: HostBlock[]
  value?: unknown
}

type Describe = (conversationId: string, before: string, after: string) => Promise<string | undefined>

/** Adds text to what the model hears back from a successful edit. The host's own diff card stays as it is. */
export function extendEditResults(ctx: Context, describe: Describe): void {
  const extend = async (
    call: HostExecution,
    result: HostToolResult,
    next: () => Promise<Decision>,
  ): Promise<Decision> => {
    const decision = await next()
    const isKept = decision.kind === 'accept' && !('value' in decision)
    if (call.name !== 'edit' || !call.agent || result.isError || !isKept) return decision
    const { before, after } = result.value
    if (typeof before !== 'string' || typeof after !== 'string') return decision
    const text = await describe(call.agent.id, before, after)
    if (!text) return decision
    return { ...decision, content: [...(decision.content ?? result.content), { type: 'text', text: `\n${text}` }] }
  }
  ctx.on('tools/post-execute', extend)
}
