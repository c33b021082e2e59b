// What kind of host this is, for a bug report. Nothing else may depend on it.
import type { Context } from '../context.ts'
import { listAgents } from './agents.ts'
import { canMove } from './current-folder.ts'
import type { HostAgent } from './host-types.ts'
import { blankSession } from './logs.ts'
import { hasFormat4 } from './messages.ts'
import { guardOf } from './route-guard.ts'
import { hasToolExecutor } from './tool-registry.ts'

/** For each place where hosts differ, the way that this one has. */
export function hostSeams(ctx: Context): Record<string, string> {
  const firstOf = (...services: string[]): string => services.find((service) => ctx.get(service)) ?? 'none'
  const has = (service: string, method: string): boolean => method in Object(ctx.get(service))
  const probes: Record<string, () => string> = {
    'route guard': () => guardOf(ctx),
    sessions: () => firstOf('apiProxy', 'sessionController'),
    'approvals and questions': () => (ctx.get('apiProxy') ? "the page's event stream" : 'hooks'),
    'log format': () => String(blankSession(ctx).header.version),
    history: () => ('snapshotEvents' in blankSession(ctx) ? 'snapshotEvents, tokens apart' : 'events, with tokens'),
    forks: () => (blankSession(ctx).header.isSeeded === undefined ? 'seedLength' : 'inheritedEventCount'),
    'tool results': () => (hasFormat4(blankSession(ctx)) ? 'a role of their own' : "in a user's message"),
    'tool list': () =>
      hasToolExecutor(ctx) ? "settled first, so DSH's own MCP tools cannot be deferred" : 'open to hooks',
    'side chat tools': () => (has('agentPresets', 'acquireScope') ? 'acquireScope' : 'standingKeyFor'),
    'working folder': () => (canMove(ctx) ? 'can move' : 'fixed'),
    'model choice': () => modelChoiceOf(listAgents(ctx)[0]),
  }
  return Object.fromEntries(Object.entries(probes).map(([seam, probe]) => [seam, resultOf(probe)]))
}

function resultOf(probe: () => string): string {
  try {
    return probe()
  } catch {
    // A host of a shape that we do not know is the one of which the report is needed most.
    return 'not recognised'
  }
}

function modelChoiceOf(agent: HostAgent | undefined): string {
  if (!agent) return 'not known until a conversation is open'
  return agent.model ? 'agent.model' : 'agent/request'
}
