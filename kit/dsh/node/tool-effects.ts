// What each of the host's tools does, in our words.
import { isObject } from '../../base/json.ts'

export type Effect =
  | { kind: 'shell'; dialect: 'bash' | 'powershell'; line: string; folder?: string }
  | { kind: 'read' | 'edit'; paths: string[] }
  /** JavaScript that calls other tools, each of which is judged by itself. It may run outside the sandbox. */
  | { kind: 'program'; code: string }
  /** `talk` stays inside the conversation and its subagents. `look` fetches from outside, and changes nothing. */
  | { kind: 'talk' | 'look' | 'unknown' }

const TALKING = new Set([
  ...['ask_user_question', 'todo_write', 'exit_plan_mode', 'get_goal', 'job_list', 'job_output', 'structured_output'],
  ...['subagent', 'subagent_fork', 'list_agents', 'send_message', 'interrupt_agent', 'report'],
  ...['list_subagent_models', 'wait_agent', 'present'],
])

const LOOKING = new Set([
  ...['web_search', 'web_fetch', 'skill', 'lsp', 'schedule_list', 'terminal_list', 'terminal_read'],
  ...['session_search', 'session_trace', 'session_event_read', 'session_event_search', 'session_event_trace'],
  ...['cordis_inspect_list', 'cordis_inspect_query', 'cordis_inspect_self', 'cordis_inspect', 'schedule_view'],
  ...['list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'],
])

/** Arguments of the wrong type give an unknown effect, whatever the tool would make of them. */
export function effectOf(tool: string, given: unknown): Effect {
  const input = isObject(given) ? given : {}
  const withText = (value: unknown, effect: (text: string) => Effect): Effect =>
    typeof value === 'string' ? effect(value) : { kind: 'unknown' }
  const file = (kind: 'read' | 'edit', path: unknown): Effect => withText(path, (text) => ({ kind, paths: [text] }))
  switch (tool) {
    case 'bash':
    case 'pwsh': {
      const dialect = tool === 'bash' ? 'bash' : 'powershell'
      const folder = typeof input.workdir === 'string' ? input.workdir : undefined
      return withText(input.command, (line) => ({ kind: 'shell', dialect, line, folder }))
    }
    case 'read':
    case 'read_image':
      return file('read', input.file_path)
    case 'grep':
    case 'glob':
      return file('read', input.path ?? '.')
    case 'write':
    case 'edit':
      return file('edit', input.file_path)
    case 'str_replace_editor':
      return file(input.command === 'view' ? 'read' : 'edit', input.path)
    case 'apply_patch':
      return withText(input.input, effectOfPatch)
    case 'run_code':
    case 'workflow':
      return withText(tool === 'run_code' ? input.code : input.script, (code) => ({ kind: 'program', code }))
    default:
      // With `cwd`, a subagent would get another workspace.
      if (TALKING.has(tool) && input.cwd === undefined) return { kind: 'talk' }
      return { kind: LOOKING.has(tool) ? 'look' : 'unknown' }
  }
}

function effectOfPatch(patch: string): Effect {
  // As the host reads it: lines end at LF alone, and lose any kind of space around them.
  const lines = patch.split('\n').map((line) => /\P{White_Space}(?:.*\P{White_Space})?/su.exec(line)?.[0] ?? '')
  const paths = lines.flatMap((line) => /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/s.exec(line)?.[1] ?? [])
  return paths.length > 0 ? { kind: 'edit', paths } : { kind: 'unknown' }
}

/** The wider sandbox that a call asks for. The host asks the user about that once the call has begun. */
export interface Escalation {
  sandbox: string
  justification: string
}

export function escalationOf(input: unknown): Escalation | undefined {
  if (!isObject(input) || typeof input.sandbox_permissions !== 'string') return undefined
  const justification = typeof input.justification === 'string' ? input.justification : ''
  return { sandbox: input.sandbox_permissions, justification }
}

/** A search tool's result with only the paths to keep. It is built anew, so that no later field can carry one past. */
export function withOnlyPaths(tool: string, result: unknown, keep: (path: string) => boolean): unknown {
  if (!isObject(result)) return result
  if (tool === 'grep') return { matches: (result.matches as { path: string }[]).filter(({ path }) => keep(path)) }
  return tool === 'glob' ? { root: result.root, paths: (result.paths as string[]).filter(keep) } : result
}
