// The place where every tool call of every agent is judged.
import { messageOf } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { anchored, effectOfCall } from './current-folder.ts'
import type { HostAgent, HostExecution, HostToolResult } from './host-types.ts'
import { isOwnCall } from './own-tools.ts'
import { toCall, type Call } from './tool-calls.ts'
import { escalationOf, withOnlyPaths, type Effect, type Escalation } from './tool-effects.ts'
import { toolsOf } from './tool-registry.ts'

export interface GatedCall extends Call {
  effect: Effect
  escalation?: Escalation
  /** Aborts when the call is over, however it ended. */
  ended: AbortSignal
}

export interface Pass {
  /** The user has agreed to the escalation too, so the host does not ask again. */
  mayEscalate?: boolean
  /** For a search: gets each path as the tool gives it, and says whether the model may see it. */
  mayShow?: (path: string) => boolean
}

type Decision = { kind: 'allow' | 'ask' | 'cancel' } | { kind: 'deny'; reason: string }

/** `judge` refuses by throwing, and the model gets the message. Calls that belong to no conversation pass. */
export function gateToolCalls(ctx: Context, judge: (call: GatedCall) => Promise<Pass>): void {
  const running = new Map<symbol, { execution: HostExecution; lifetime: AbortController; pass?: Pass }>()
  const passFor = async (execution: HostExecution): Promise<Pass> => {
    const { token, arguments: input, agent } = execution
    const entry = running.get(token) ?? { execution, lifetime: new AbortController() }
    running.set(token, entry)
    if (entry.pass || !agent) return entry.pass ?? {}
    const effect: Effect = isOwnCall(ctx, execution) ? { kind: 'talk' } : effectOfCall(ctx, execution)
    const ended = entry.lifetime.signal
    return (entry.pass = await judge({ ...toCall(ctx, execution), effect, escalation: escalationOf(input), ended }))
  }
  const first = { prepend: true }

  // The others speak first, so that nobody is asked about a call that one of them refuses.
  const judgeEarly = async (execution: HostExecution, next: () => Promise<Decision>): Promise<Decision> => {
    const theirs = await next()
    if (theirs.kind === 'deny' || theirs.kind === 'cancel') return theirs
    return passFor(execution).then(
      () => theirs,
      (error: unknown) => ({ kind: 'deny', reason: messageOf(error) }),
    )
  }
  ctx.on('tools/pre-execute', judgeEarly, first)

  // Another plugin can answer in our place above, but no call runs without passing here.
  const enforce = async (execution: HostExecution, next: () => Promise<HostToolResult>): Promise<HostToolResult> => {
    const { mayShow } = await passFor(execution)
    const result = await next()
    if (!mayShow || result.isError) return result
    const keep = (path: string): boolean => mayShow(anchored(ctx, execution.agent, path))
    return { ...result, value: withOnlyPaths(execution.name, result.value, keep) as typeof result.value }
  }
  ctx.on('tools/execute', enforce, first)

  const answerEscalation = (
    request: { agent: HostAgent; callId?: string; reason?: string },
    next: () => unknown,
  ): unknown => {
    const isAgreed = [...running.values()].some(
      ({ execution, pass }) =>
        pass?.mayEscalate && execution.agent === request.agent && execution.callId === request.callId,
    )
    return isAgreed && request.reason?.startsWith('escalate sandbox') ? 'allowed-once' : next()
  }
  ctx.on('approval/request', answerEscalation, first)

  ctx.on('tools/result', ({ token }: HostExecution) => {
    running.get(token)?.lifetime.abort()
    running.delete(token)
  })
}

/** Refuses each call for which `reason` gives one. No other plugin can overrule it. */
export function blockToolCalls(ctx: Context, reason: (call: HostExecution) => string | undefined): void {
  ctx.effect(() => toolsOf(ctx).guard(reason))
}
