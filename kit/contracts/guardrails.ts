// How the user's rules reach the plugins that read files or answer approvals. context-layer offers it.
import type { Context } from '../dsh/context.ts'

export const GUARDRAILS_SERVICE = 'sidekickGuardrails'

export interface GuardrailsService {
  /** Says of an absolute path whether a deny rule keeps `tool` from it. */
  deniedPaths: (workspace: string, tool: string) => Promise<(path: string) => boolean>
  /** Whether the approval that the tool call `ref` waits for can be given for good. */
  mayAllowAlways: (conversationId: string, ref: string) => boolean
  /** Stores the grant. The approval itself is still to be answered. */
  allowAlways: (conversationId: string, ref: string) => Promise<void>
}

export function guardrailsOf(ctx: Context): GuardrailsService | undefined {
  return ctx.get(GUARDRAILS_SERVICE) as GuardrailsService | undefined
}
