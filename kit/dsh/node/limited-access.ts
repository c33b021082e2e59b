// What a limited turn may call, and what the host may show it unasked.
import { dirname, resolve } from 'node:path'
import { isInside } from '../../access/containment.ts'
import { ReadScope } from '../../access/read-scope.ts'
import { CodedError, messageOf } from '../../base/errors.ts'
import { isObject, type JsonObject } from '../../base/json.ts'
import type { Context } from '../context.ts'
import { movedTo } from './current-folder.ts'
import type { HostAgent, HostExecution, HostMessage } from './host-types.ts'
import { isOwnCall } from './own-tools.ts'
import { hostHome } from './process.ts'
import { READ_TOOLS, type ReadTool } from './read-tools.ts'
import { effectOf } from './tool-effects.ts'

export const WHY_LIMITED =
  'this turn was started or steered from a device or API key to which the user gave limited rights'

const FILE_TOOLS = new Map<string, ReadTool>([
  ...READ_TOOLS,
  ['read_image', { pathArgument: 'file_path', filter: (result) => result }],
])

/** They touch nothing outside the conversation. `send_message` is not here: an older subagent may have more rights. */
const TALKING_TOOLS = new Set([
  ...['ask_user_question', 'todo_write', 'exit_plan_mode', 'get_goal'],
  ...['subagent', 'subagent_fork', 'list_agents', 'list_subagent_models', 'wait_agent', 'report'],
])

type ResultFilter = (result: JsonObject) => Promise<JsonObject>

/** Throws for a call that a limited turn may not make. For one that reads files, gives the filter for its result. */
export async function checkLimitedCall(ctx: Context, call: HostExecution): Promise<ResultFilter | undefined> {
  const isTalk = TALKING_TOOLS.has(call.name) && effectOf(call.name, call.arguments).kind === 'talk'
  if (isTalk || isOwnCall(ctx, call)) return undefined
  try {
    const tool = FILE_TOOLS.get(call.name)
    const workspace = call.agent?.session.header.cwd
    if (!tool || workspace === undefined) throw new Error(`${call.name} is not available`)
    if (movedTo(ctx, call.agent))
      throw new Error('Files are not available while the conversation works in another folder')
    const path = (isObject(call.arguments) ? call.arguments[tool.pathArgument] : undefined) ?? '.'
    // After a symbolic link, ".." leads somewhere else on disk than it does on paper.
    if (typeof path !== 'string' || path.split(/[\\/]/).includes('..'))
      throw new Error('The path must not contain ".."')
    const scope = new ReadScope(workspace, hostHome(ctx))
    await scope.resolve(path)
    return async (result) => tool.filter(result, scope, call.signal)
  } catch (cause) {
    throw new CodedError('limited', `${messageOf(cause)}: ${WHY_LIMITED}.`, { cause })
  }
}

/**
 * The host adds the skill or the other conversation that a message names, and AGENTS.md files, which a repository can
 * link to a secret.
 */
export async function mayEnterLimitedTurn(ctx: Context, agent: HostAgent, { source }: HostMessage): Promise<boolean> {
  const workspace = agent.session.header.cwd
  if (source.kind === 'skill-invocation' || source.kind === 'session-reference') return false
  if (source.kind !== 'agent-instructions' || workspace === undefined) return true
  if (movedTo(ctx, agent)) return false
  // The paths start at the project's root, which may lie above the workspace.
  const roots = [workspace]
  for (let folder = workspace; dirname(folder) !== folder;) roots.push((folder = dirname(folder)))
  const files = (source.changes as { path: string }[]).flatMap(({ path }) => roots.map((root) => resolve(root, path)))
  const scope = new ReadScope(workspace, hostHome(ctx))
  return (
    await Promise.all(files.filter((file) => isInside(workspace, file)).map((file) => scope.mayRead(file)))
  ).every(Boolean)
}
