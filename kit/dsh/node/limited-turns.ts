// A turn that a limited sender starts or steers can only read inside its workspace.
import { CodedError, messageOf } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { findAgent } from './agents.ts'
import type { HostAgent, HostExecution, HostMessage, HostToolResult, StepDecision } from './host-types.ts'
import { isMarked, limited, limitAfter, limitOf } from './limit.ts'
import { checkLimitedCall, mayEnterLimitedTurn, WHY_LIMITED } from './limited-access.ts'
import { eventsOf, lastEvent, onLogEvent } from './logs.ts'
import { noticeMessage, sourceOf } from './messages.ts'

export const LIMITED_TURN_SERVICES = ['agents', 'dshHomePath']

/** They run the model's code outside the sandbox, and it can ask a question and act on the answer. */
const PROGRAM_TOOLS = ['run_code', 'workflow']

const LIMITED_NOTICE = {
  source: 'openai-bridge',
  summary: 'From a limited device or key: the agent can only read the workspace',
  text: `From here on you can only read, because ${WHY_LIMITED}. Of your tools, only read, grep and glob work, inside \
the workspace and not on files that may hold secrets, and the memory tools if you have them. Shell, \
code, editing and every other tool that acts will be \
refused, and no approval can change that. If the task needs more, say so: the user can go on from the desktop, or give \
this caller more rights there.`,
}

const LIFTED_NOTICE = {
  source: 'openai-bridge',
  summary: 'The limits of the limited device or key no longer apply',
  text: 'This message is not from a limited device or key, so your usual tools work again.',
}

interface Goals {
  get(agent: HostAgent): { id: string; revision: number; phase: string } | undefined
  pause(agent: HostAgent, goal: { id: string; revision: number }): unknown
}

const isOurNotice = (message: HostMessage): boolean => sourceOf(message) === LIMITED_NOTICE.source && isMarked(message)

/** Limits the rest of the running turn, for what a limited sender puts into it by another way than a message. */
export async function steerAsLimited(ctx: Context, conversationId: string, steer: () => Promise<void>): Promise<void> {
  const agent = findAgent(ctx, conversationId)
  if (!agent || limitOf(agent.session).isLimited) return steer()
  const step = eventsOf(agent.session).slice(lastEvent(agent.session, 'step/start')?.seq)
  if (step.some(({ type, data }) => type === 'tool/call' && PROGRAM_TOOLS.includes(data.name))) {
    throw new CodedError('limited', 'A running program is asking, so a limited device can only pick an option')
  }
  const notice = limited(noticeMessage(agent.session, LIMITED_NOTICE))
  agent.inject(notice)
  await steer().catch((error: unknown) => {
    agent.inbox.remove(notice.id)
    throw error
  })
}

export function enforceLimitedTurns(ctx: Context, onError: (error: unknown) => void): void {
  /** By id, since one can report to its parent after it has gone. */
  const limitedSubagents = new Set<unknown>()
  const isLimited = (agent: HostAgent): boolean =>
    limitedSubagents.has(agent.id) || limitOf(agent.session).isLimited || agent.inbox.nextStep.some(isOurNotice)
  const first = { prepend: true }

  ctx.on('agent/created', ({ agent }: { agent: HostAgent }) => {
    const { origin, parentSession = '' } = agent.session.header
    if (origin !== 'subagent') return
    const parent = findAgent(ctx, parentSession)
    if (isLimited(agent) || (parent && isLimited(parent))) limitedSubagents.add(agent.id)
  })

  const tellModel = async (
    { agent }: { agent: HostAgent },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision> => {
    const step = await next()
    if (step.kind === 'reject') return step
    const before = limitOf(agent.session)
    const after = step.messages.reduce((limit, data) => limitAfter(limit, { type: 'user/message', data }), before)
    const isTainted = [agent.id, ...step.messages.map(({ source }) => source.senderSessionId)].some((id) =>
      limitedSubagents.has(id),
    )
    if (!after.isLimited && !isTainted) {
      return before.isLimited
        ? { ...step, messages: [...step.messages, noticeMessage(agent.session, LIFTED_NOTICE)] }
        : step
    }
    const verdicts = await Promise.all(step.messages.map((message) => mayEnterLimitedTurn(ctx, agent, message)))
    const messages = step.messages.filter((_, index) => verdicts[index])
    const isTold = after.isLimited && (before.isLimited || messages.some(isOurNotice))
    return {
      ...step,
      messages: isTold ? messages : [...messages, limited(noticeMessage(agent.session, LIMITED_NOTICE))],
    }
  }
  let unhook = ctx.on('agent/pre-step', tellModel, first)

  onLogEvent(ctx, ({ id }, { type, data }) => {
    // Only the outermost hook sees all that the others add, and a plugin that starts later would take that place.
    if (type === 'turn/start') {
      void unhook()
      unhook = ctx.on('agent/pre-step', tellModel, first)
    }
    // The log cannot be written to while it announces an event.
    const later = (task: (agent: HostAgent) => void): void =>
      void Promise.resolve(findAgent(ctx, id))
        .then((agent) => agent && task(agent))
        .catch(onError)
    if (type === 'user/message' && isMarked(data)) later((agent) => pauseGoal(ctx, agent))
    // A notice that a stopped turn has left behind is not for the next one.
    if (type === 'turn/end')
      later(({ inbox }) => inbox.nextStep.filter(isOurNotice).forEach((left) => inbox.remove(left.id)))
  })

  // Refusing here spares the user an approval for a call that could not run.
  const refuseEarly = async (call: HostExecution, next: () => Promise<unknown>): Promise<unknown> => {
    try {
      if (call.agent && isLimited(call.agent)) await checkLimitedCall(ctx, call)
    } catch (error) {
      return { kind: 'deny', reason: messageOf(error) }
    }
    return next()
  }
  ctx.on('tools/pre-execute', refuseEarly, first)

  // Another plugin can answer before `refuseEarly` does, but no call runs without passing here.
  const confine = async (call: HostExecution, next: () => Promise<HostToolResult>): Promise<HostToolResult> => {
    const filter = call.agent && isLimited(call.agent) ? await checkLimitedCall(ctx, call) : undefined
    const result = await next()
    return filter && !result.isError ? { ...result, value: await filter(result.value) } : result
  }
  ctx.on('tools/execute', confine, first)
}

/** Its rounds could neither work nor end it, and would run until their number is used up. */
function pauseGoal(ctx: Context, agent: HostAgent): void {
  const goals = ctx.get('goals') as Goals | undefined
  const goal = goals?.get(agent)
  if (goal?.phase === 'active') goals?.pause(agent, { id: goal.id, revision: goal.revision })
}
