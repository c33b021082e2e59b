// A turn that a limited sender starts or steers can only read inside its workspace. The sender's mark is on the
// message, so it is in the log: it survives restarts and forks, and a restart forgets nothing.
import { ReadScope } from '../../access/read-scope.ts'
import { CodedError, messageOf } from '../../base/errors.ts'
import { isObject, type JsonObject } from '../../base/json.ts'
import type { Context } from '../context.ts'
import { findAgent } from './agents.ts'
import type { HostAgent, HostEvent, HostMessage, HostSession } from './host-types.ts'
import { noticeMessage } from './messages.ts'
import { hostHome } from './process.ts'
import { READ_TOOLS, type ReadTool } from './read-tools.ts'

export const LIMITED_TURN_SERVICES = ['agents', 'dshHomePath']

export const LIMITED_MARK = { sidekickLimited: true }

const FILE_TOOLS = new Map<string, ReadTool>([
  ...READ_TOOLS,
  ['read_image', { pathArgument: 'file_path', filter: (result) => result }],
])

/** They touch nothing outside the conversation. `send_message` is not here: an older subagent may have more rights. */
const TALKING_TOOLS = new Set([
  ...['ask_user_question', 'todo_write', 'exit_plan_mode', 'get_goal'],
  ...['subagent', 'subagent_fork', 'list_agents', 'report'],
])

const WHY = 'this turn was started or steered from a device that the user paired with limited rights'

const LIMITED_NOTICE = {
  source: 'openai-bridge',
  summary: 'From a limited device: the agent can only read the workspace',
  text: `From here on you can only read, because ${WHY}. You can use read, grep and glob inside the workspace, except on \
files that may hold secrets. Shell, code, editing and every other tool that acts will be refused, and no approval can \
change that. If the task needs more, say so: the user can go on from the desktop, or unlock this conversation with a \
code that the desktop shows.`,
}

const LIFTED_NOTICE = {
  source: 'openai-bridge',
  summary: 'The limits of the limited device no longer apply',
  text: 'This message is not from a limited device, so your usual tools work again.',
}

export interface Limit {
  isLimited: boolean
  /** Only a message that opens a turn lifts the limit. So turns that start by themselves stay under it. */
  mayLift: boolean
}

export function limitAfter(limit: Limit, event: Pick<HostEvent, 'type'> & { data?: unknown }): Limit {
  if (event.type === 'turn/start') return { ...limit, mayLift: true }
  if (event.type === 'step/end') return { ...limit, mayLift: false }
  if (event.type !== 'user/message') return limit
  const { source } = event.data as HostMessage
  if (source.sidekickLimited === true) return { isLimited: true, mayLift: false }
  return source.kind === 'user' && limit.mayLift ? { ...limit, isLimited: false } : limit
}

const folded = new WeakMap<HostSession, { limit: Limit; length: number }>()

function limitOf(session: HostSession): Limit {
  const { events, header } = session
  const isSubagent = header.origin === 'subagent'
  const start = { limit: { isLimited: false, mayLift: false }, length: isSubagent ? (header.seedLength ?? 0) : 0 }
  const known = folded.get(session) ?? start
  // What a subagent is told comes from its parent, and lifts nothing.
  const unread = events.slice(known.length).filter(({ type }) => !isSubagent || type !== 'turn/start')
  const limit = unread.reduce(limitAfter, known.limit)
  folded.set(session, { limit, length: events.length })
  return limit
}

/** Limits the rest of the running turn, for what a limited sender puts into it by another way than a message. */
export function limitRunningTurn(ctx: Context, conversationId: string): void {
  const agent = findAgent(ctx, conversationId)
  if (agent && !limitOf(agent.session).isLimited) agent.inject(noticeMessage(LIMITED_NOTICE, LIMITED_MARK))
}

type StepDecision = { kind: 'reject' } | { kind: 'enter'; messages: HostMessage[] }

interface Execution {
  name: string
  arguments: unknown
  agent?: HostAgent
  signal: AbortSignal
}

type ToolResult = { isError: true } | { isError: false; value: JsonObject }

export function enforceLimitedTurns(ctx: Context): void {
  const bornLimited = new WeakSet<HostAgent>()
  const isLimited = (agent: HostAgent): boolean => bornLimited.has(agent) || limitOf(agent.session).isLimited
  const first = { prepend: true }

  ctx.on('agent/created', ({ agent }: { agent: HostAgent }) => {
    const { origin, parentSession = '' } = agent.session.header
    const parent = origin === 'subagent' ? findAgent(ctx, parentSession) : undefined
    if (parent && isLimited(parent)) bornLimited.add(agent)
  })

  const tellModel = async (
    { agent }: { agent: HostAgent },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision> => {
    const step = await next()
    if (step.kind === 'reject') return step
    const before = limitOf(agent.session)
    const after = step.messages.reduce((limit, data) => limitAfter(limit, { type: 'user/message', data }), before)
    const willBeLimited = after.isLimited || bornLimited.has(agent)
    const isTold = step.messages.some(({ source }) => source.kind === LIMITED_NOTICE.source)
    if (willBeLimited === before.isLimited || isTold) return step
    const notice = willBeLimited ? noticeMessage(LIMITED_NOTICE, LIMITED_MARK) : noticeMessage(LIFTED_NOTICE)
    return { ...step, messages: [...step.messages, notice] }
  }
  ctx.on('agent/pre-step', tellModel, first)

  // Refusing here spares the user an approval for a call that could not run.
  const refuseEarly = async (call: Execution, next: () => Promise<unknown>): Promise<unknown> => {
    try {
      if (call.agent && isLimited(call.agent)) await check(ctx, call)
    } catch (error) {
      return { kind: 'deny', reason: messageOf(error) }
    }
    return next()
  }
  ctx.on('tools/pre-execute', refuseEarly, first)

  // Another plugin can answer before `refuseEarly` does, but no call runs without passing here.
  const confine = async (call: Execution, next: () => Promise<ToolResult>): Promise<ToolResult> => {
    const filter = call.agent && isLimited(call.agent) ? await check(ctx, call) : undefined
    const result = await next()
    return filter && !result.isError ? { ...result, value: await filter(result.value) } : result
  }
  ctx.on('tools/execute', confine, first)
}

/** Throws for a call that a limited turn may not make. For one that reads files, gives the filter for its result. */
async function check(
  ctx: Context,
  call: Execution,
): Promise<((result: JsonObject) => Promise<JsonObject>) | undefined> {
  if (TALKING_TOOLS.has(call.name)) return undefined
  try {
    const tool = FILE_TOOLS.get(call.name)
    const workspace = call.agent?.session.header.cwd
    if (!tool || workspace === undefined) throw new Error(`${call.name} is not available`)
    const path = (isObject(call.arguments) ? call.arguments[tool.pathArgument] : undefined) ?? '.'
    // After a symbolic link, ".." leads somewhere else on disk than it does on paper.
    if (typeof path !== 'string' || path.split(/[\\/]/).includes('..'))
      throw new Error('The path must not contain ".."')
    const scope = await ReadScope.of(workspace, hostHome(ctx))
    await scope.resolve(path)
    return async (result) => tool.filter(result, scope, call.signal)
  } catch (cause) {
    throw new CodedError('limited', `${messageOf(cause)}: ${WHY}.`, { cause })
  }
}
