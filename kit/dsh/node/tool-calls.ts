// A tool call that is under way, and asking the user about it.
import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { toolCallRef } from '../message-ref.ts'
import type { HostExecution } from './host-types.ts'
import { rightsOf, type Rights } from './standing.ts'

/** The host reports the first two to the model as a refusal by the user, who never saw the question. */
export type Unasked = NonNullable<Rights['cannotAsk']> | 'nobody-there'

export type Consent = 'allowed' | 'rejected' | Unasked

export interface Call {
  conversationId: string
  ref: string
  tool: string
  /** Shows the host's approval on every surface. Throws if the turn is stopped meanwhile. */
  ask: (reason: string) => Promise<Consent>
}

interface Approvals {
  request(request: object): Promise<'allowed-once' | 'rejected' | 'cancelled' | 'unavailable'>
}

/** For kit/dsh only. */
export function toCall(ctx: Context, { agent, callId, name, signal }: HostExecution): Call {
  if (!agent) throw new CodedError('unsupported', `${name} can be called only in a conversation`)
  const ask = async (reason: string): Promise<Consent> => {
    const { cannotAsk } = rightsOf(ctx, agent.id)
    if (cannotAsk) return cannotAsk
    const approvals = ctx.get('approval') as Approvals | undefined
    const outcome = await approvals?.request({ agent, toolName: name, callId, reason, signal })
    if (outcome === 'cancelled') throw new CodedError('cancelled', 'The turn was stopped before the user had answered')
    if (outcome === 'allowed-once') return 'allowed'
    return outcome === 'rejected' ? 'rejected' : 'nobody-there'
  }
  return { conversationId: agent.id, ref: toolCallRef(callId), tool: name, ask }
}
