import { relative, resolve } from 'node:path'
import type { ReadScope } from '../../access/read-scope.ts'
import { CodedError } from '../../base/errors.ts'
import { isObject, tryParseJson, type JsonObject } from '../../base/json.ts'
import type { Context } from '../context.ts'
import { canMove } from './current-folder.ts'
import type { HostBlock } from './host-types.ts'
import type { ToolCall } from './messages.ts'
import type { ToolSchema } from './models.ts'
import { toolsOf } from './tool-registry.ts'

export const READ_TOOL_SERVICES = ['tools', 'agentPresets']

/** The tools are taken from here whatever a conversation runs on, so that we know their arguments and results. */
const STOCK_PRESET = 'standard'
const TIMEOUT_MS = 30_000
const FILES_CHECKED_AT_ONCE = 32

export interface ReadTool {
  pathArgument: string
  /** Removes what the scope does not allow from a result. */
  filter: (result: JsonObject, scope: ReadScope, signal: AbortSignal) => JsonObject | Promise<JsonObject>
}

/** For kit/dsh only. */
export const READ_TOOLS = new Map<string, ReadTool>([
  ['read', { pathArgument: 'file_path', filter: (result) => result }],
  ['grep', { pathArgument: 'path', filter: withReadableMatches }],
  ['glob', { pathArgument: 'path', filter: withListablePaths }],
])

export const READ_TOOL_NAMES = [...READ_TOOLS.keys()]

interface ToolDefinition extends ToolSchema {
  execute(input: JsonObject, execution: object): Promise<JsonObject>
  output: { render(input: JsonObject, result: JsonObject): HostBlock[] }
}

interface Presets {
  standingKeyFor(preset: string): Promise<unknown>
  /** Takes the place of `standingKeyFor`. The preset's tools are there until the lease ends. */
  acquireScope?(preset: string): Promise<{ key: unknown } & AsyncDisposable>
}

export function readToolSchemas(ctx: Context): Promise<ToolSchema[]> {
  return withStockTools(ctx, (definitionOf) =>
    READ_TOOL_NAMES.map(definitionOf).map(({ name, description, parameters }) => ({ name, description, parameters })),
  )
}

/**
 * Runs read, grep or glob inside `scope` and returns the text for the model. Rejects for any other tool.
 *
 * It calls the tool's definition and not the host's tool pipeline, which would charge the call to a session:
 * marking the file as read for later edits, queueing nested instructions, and spilling long results to disk.
 */
export async function runReadTool(
  ctx: Context,
  call: ToolCall,
  scope: ReadScope,
  cancel: AbortSignal,
): Promise<string> {
  const tool = READ_TOOLS.get(call.name)
  if (!tool) {
    throw new CodedError('tool-refused', `${call.name} is not available here; only ${READ_TOOL_NAMES.join(', ')} are`)
  }
  const given = tryParseJson(call.input)
  if (!isObject(given)) throw new CodedError('invalid', 'The arguments must be a JSON object')
  const path = given[tool.pathArgument] ?? '.'
  if (typeof path !== 'string') throw new CodedError('invalid', `${tool.pathArgument} must be a string`)

  const input = { ...given, [tool.pathArgument]: await scope.resolve(path) }
  const signal = AbortSignal.any([cancel, AbortSignal.timeout(TIMEOUT_MS)])
  const execution = { callId: call.callId, name: call.name, signal }
  return withStockTools(ctx, async (definitionOf) => {
    const definition = definitionOf(call.name)
    // The tools want an agent only for its folder. Where that can move, only a real agent will do, or none.
    const agent = { session: { header: { id: call.callId, cwd: scope.root } } }
    const result = canMove(ctx)
      ? await runFromHostFolder(definition, input, execution, scope.root)
      : await definition.execute(input, { ...execution, arguments: input, agent })
    const blocks = definition.output.render(input, await tool.filter(result, scope, signal))
    return blocks.map((block) => (block.type === 'text' ? block.text : '')).join('')
  })
}

/** Without an agent, a search runs in the host's own folder, and its patterns and results are relative to that. */
async function runFromHostFolder(
  tool: ToolDefinition,
  given: JsonObject,
  execution: object,
  workspace: string,
): Promise<JsonObject> {
  const key = tool.name === 'glob' ? 'pattern' : 'include'
  const pattern = given[key]
  const input = typeof pattern === 'string' && /^[^*!].*\//.test(pattern) ? { ...given, [key]: `**/${pattern}` } : given
  const result = await tool.execute(input, { ...execution, arguments: input })
  const rebased = (path: unknown): string => relative(workspace, resolve(String(path))) || '.'
  if (tool.name === 'glob') return { root: rebased(result.root), paths: (result.paths as string[]).map(rebased) }
  if (tool.name !== 'grep') return result
  return { matches: (result.matches as JsonObject[]).map((match) => ({ ...match, path: rebased(match.path) })) }
}

async function withStockTools<Result>(
  ctx: Context,
  work: (definitionOf: (name: string) => ToolDefinition) => Result | Promise<Result>,
): Promise<Result> {
  const presets = ctx.get('agentPresets') as Presets
  const lease = await presets.acquireScope?.(STOCK_PRESET)
  const key = lease ? lease.key : await presets.standingKeyFor(STOCK_PRESET)
  try {
    return await work((name) => {
      const definition = toolsOf(ctx).get(name, key) as ToolDefinition | undefined
      if (!definition) throw new CodedError('tool-missing', `The host's ${STOCK_PRESET} preset has no ${name} tool`)
      return definition
    })
  } finally {
    await lease?.[Symbol.asyncDispose]()
  }
}

// Both filters build the result anew, so that a field that a later host adds cannot carry a secret past them.

async function withReadableMatches(result: JsonObject, scope: ReadScope, signal: AbortSignal): Promise<JsonObject> {
  const matches = result.matches as { path: string }[]
  const unchecked = new Set(matches.map((match) => match.path)).values()
  const readable = new Set<string>()
  const checkSome = async (): Promise<void> => {
    for (const path of unchecked) {
      signal.throwIfAborted()
      if (await scope.mayRead(path)) readable.add(path)
    }
  }
  await Promise.all(Array.from({ length: FILES_CHECKED_AT_ONCE }, checkSome))
  return { matches: matches.filter((match) => readable.has(match.path)) }
}

function withListablePaths(result: JsonObject, scope: ReadScope): JsonObject {
  return { root: result.root, paths: (result.paths as string[]).filter((path) => scope.mayList(path)) }
}
