// Which surface a message came from, by the name of its entry point.
import type { Context } from '../context.ts'
import { leadOf } from '../member-id.ts'
import { agentOf } from './agents.ts'
import type { HostAgent, HostMessage } from './host-types.ts'
import { isMarked } from './limit.ts'
import { eventsOf } from './logs.ts'
import { marksOf } from './marks.ts'
import { isHeadless } from './process.ts'
import { chainOfCommand } from './standing.ts'

export const isUsers = ({ source }: HostMessage): boolean => source.kind === 'user'

/** For kit/dsh only. Without a message, the surface that the host itself offers. */
export function entryPointOf(ctx: Context, { session }: HostAgent, message?: HostMessage): string {
  if (session.header.origin === 'subagent' || leadOf(session.id)) return 'subagent'
  const { entryPoint, isLimited } = message ? marksOf(message) : {}
  // A host names the principal of a guest to a shared conversation.
  if (isLimited || message?.source.principal !== undefined) return 'bridge'
  if (entryPoint !== undefined) return entryPoint
  return isHeadless(ctx) ? 'headless' : 'desktop'
}

/** The first message has left the inbox when the first prompt is made, and is not yet in the history. */
export function firstEntryPoint(ctx: Context, id: string): string {
  const agent = agentOf(ctx, id)
  for (const { type, data } of eventsOf(agent.session)) {
    const first = type === 'agent/inbox/spliced' ? data.inserted.find(isUsers) : undefined
    if (first) return entryPointOf(ctx, agent, first)
  }
  return entryPointOf(ctx, agent)
}

/** Of everyone who has had a say in the running turn. One that began by itself goes on for whoever spoke last. */
export function turnEntryPoints(ctx: Context, id: string): string[] {
  const found = new Set<string>()
  for (const agent of chainOfCommand(ctx, id)) {
    let hasSpeaker = false
    for (const { type, data } of eventsOf(agent.session).toReversed()) {
      if (type === 'turn/start' && hasSpeaker) break
      if (type !== 'user/message' || !(isUsers(data) || isMarked(data))) continue
      hasSpeaker = true
      found.add(entryPointOf(ctx, agent, data))
    }
  }
  return [...found]
}
