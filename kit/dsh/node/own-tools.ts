import type { Static, TObject } from 'typebox'
import { checked } from '../../base/schema.ts'
import type { Context } from '../context.ts'
import type { HostAgent, HostExecution } from './host-types.ts'
import { toCall, type Call } from './tool-calls.ts'
import { toolsOf } from './tool-registry.ts'

export interface OwnTool<Input extends TObject> {
  name: string
  description: string
  input: Input
  /** What it throws, the model gets as the call's error. */
  run: (input: Static<Input>, call: Call) => Promise<string>
}

/** By name, the host's definitions of the tools that we have added. Another plugin's can take the name in a preset. */
const definitions = new Map<string, object>()

/** The tool must ask for itself before it changes anything, since read-only and limited turns may call it. */
export function addOwnTool<Input extends TObject>(ctx: Context, tool: OwnTool<Input>): void {
  const { name, input, run } = tool
  const output = { schema: { type: 'string' }, render: (_: unknown, text: string) => [{ type: 'text', text }] }
  registerOwnTool(ctx, tool, output, (given, execution) => run(checked(input, given, name), toCall(ctx, execution)))
}

/** For kit/dsh only. */
export function registerOwnTool(
  ctx: Context,
  { name, description, input }: Omit<OwnTool<TObject>, 'run'>,
  output: object,
  execute: (given: unknown, execution: HostExecution) => Promise<unknown>,
): void {
  const definition = { name, description, parameters: JSON.parse(JSON.stringify(input)) as object, output, execute }
  ctx.effect(() => toolsOf(ctx).register(definition))
  definitions.set(name, definition)
}

/** For kit/dsh only. */
export function ownToolNames(ctx: Context, agent: HostAgent | undefined): Set<string> {
  return new Set([...definitions].flatMap(([name, ours]) => (toolsOf(ctx).get(name, agent) === ours ? [name] : [])))
}

/** For kit/dsh only. In a program, some hosts tell the definition only with the call. */
export function isOwnCall(ctx: Context, { name, agent, definition }: HostExecution): boolean {
  const ours = definitions.get(name)
  return ours !== undefined && [definition, toolsOf(ctx).get(name, agent)].includes(ours)
}
