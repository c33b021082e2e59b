import { isPlanning, rightsOf } from '../../../../kit/dsh/node/standing.ts'
import type { Core } from '../core.ts'

/** Memory outlives the turn that writes it, so a turn that may not write, or that comes from afar, needs a yes. */
export function needsConsent({ ctx, assembler }: Core, conversationId: string, entryPoints: string[]): boolean {
  const isReadOnly = rightsOf(ctx, conversationId).permission === 'read-only' || isPlanning(ctx, conversationId)
  return isReadOnly || assembler.isRemote(entryPoints)
}
