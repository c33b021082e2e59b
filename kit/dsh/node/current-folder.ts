// On some hosts a conversation can move out of its workspace, and its tools' relative paths move along. For kit/dsh only.
import { isAbsolute, sep } from 'node:path'
import type { Context } from '../context.ts'
import type { HostAgent, HostExecution, HostSession } from './host-types.ts'
import { effectOf, type Effect } from './tool-effects.ts'

interface WorkingDirectory {
  get(session: HostSession): string
}

export function canMove(ctx: Context): boolean {
  return ctx.get('workingDirectory') !== undefined
}

/** Undefined while it is in its workspace. */
export function movedTo(ctx: Context, agent: HostAgent | undefined): string | undefined {
  const folder = agent && (ctx.get('workingDirectory') as WorkingDirectory | undefined)?.get(agent.session)
  return folder === agent?.session.header.cwd ? undefined : folder
}

/** The same place, named so that it can be resolved against the workspace. ".." stays, since links change its meaning. */
export function anchored(ctx: Context, agent: HostAgent | undefined, path: string): string {
  const folder = movedTo(ctx, agent)
  return folder === undefined || isAbsolute(path) ? path : folder + sep + path
}

export function effectOfCall(ctx: Context, { name, arguments: input, agent }: HostExecution): Effect {
  const effect = effectOf(name, input)
  if (effect.kind === 'shell') return { ...effect, folder: anchored(ctx, agent, effect.folder ?? '.') }
  return 'paths' in effect ? { ...effect, paths: effect.paths.map((path) => anchored(ctx, agent, path)) } : effect
}
