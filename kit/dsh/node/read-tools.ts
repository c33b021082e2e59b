import type { ReadScope } from '../../access/read-scope.ts'
import { CodedError } from '../../base/errors.ts'
import { isObject, tryParseJson, type JsonObject } from '../../base/json.ts'
import type { Context } from '../context.ts'
import type { HostBlock } from './host-types.ts'
import type { ToolCall } from './messages.ts'
import type { ToolSchema } from './models.ts'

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

export async function readToolSchemas(ctx: Context): Promise<ToolSchema[]> {
  const definitions = await Promise.all(READ_TOOL_NAMES.map((name) => definitionOf(ctx, name)))
  return definitions.map(({ name, description, parameters }) => ({ name, description, parameters }))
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
  const definition = await definitionOf(ctx, call.name)
  const signal = AbortSignal.any([cancel, AbortSignal.timeout(TIMEOUT_MS)])
  // The tools want an agent only for its working directory.
  const agent = { session: { header: { id: call.callId, cwd: scope.root } } }
  const result = await definition.execute(input, {
    callId: call.callId,
    name: call.name,
    arguments: input,
    signal,
    agent,
  })
  const blocks = definition.output.render(input, await tool.filter(result, scope, signal))
  return blocks.map((block) => (block.type === 'text' ? block.text : '')).join('')
}

async function definitionOf(ctx: Context, name: string): Promise<ToolDefinition> {
  const presets = ctx.get('agentPresets') as { standingKeyFor(preset: string): Promise<unknown> }
  const tools = ctx.get('tools') as { get(name: string, scope: unknown): ToolDefinition | undefined }
  const definition = tools.get(name, await presets.standingKeyFor(STOCK_PRESET))
  if (!definition) throw new CodedError('tool-missing', `The host's ${STOCK_PRESET} preset has no ${name} tool`)
  return definition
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
