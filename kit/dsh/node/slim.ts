// Conversations without the coding agent's prompt, tools, skills and instruction files.
import { resolve } from 'node:path'
import { isInside, realPathOf } from '../../access/containment.ts'
import type { Context } from '../context.ts'
import { agentOf } from './agents.ts'
import { aroundAssembly } from './assembly.ts'
import { effectOfCall } from './current-folder.ts'
import type { HostAgent, HostExecution, HostToolSchema, StepDecision } from './host-types.ts'
import { Masks, serverOfTool } from './masks.ts'
import { OWN_SECTION } from './own-section.ts'
import { isOwnCall, ownToolNames } from './own-tools.ts'
import { blockToolCalls } from './tool-gate.ts'
import { hasToolExecutor, toolSchemas, toolsOf } from './tool-registry.ts'

const ASKING_TOOL = 'ask_user_question'
const KEPT_TOOLS = ['read', 'write', 'edit', 'glob', 'grep', 'web_search', ASKING_TOOL]
const DROPPED_MESSAGES = ['skill-catalog', 'agent-instructions']

/** The few of the host's tools that still work there. No request lists them while there is a way to search for them. */
export function slimTools(ctx: Context, conversationId: string): HostToolSchema[] {
  return KEPT_TOOLS.flatMap((name) => toolsOf(ctx).get(name, agentOf(ctx, conversationId)) ?? [])
}

/** `prompt` takes the place of the host's. It is a template, so it must be our own fixed text. */
export function keepSlim(ctx: Context, isSlim: (conversationId: string) => boolean, prompt: string): void {
  aroundAssembly(ctx, async ({ agent }, next) => {
    const assembly = await next()
    if (!isSlim(agent.id)) return assembly
    const ours = ownToolNames(ctx, agent)
    const isListed = (name: string): boolean =>
      ours.size > 0 ? ours.has(name) || !!serverOfTool(name) : name === ASKING_TOOL
    return {
      ...assembly,
      sections: [
        { name: 'sidekick_assistant', text: prompt, order: 0 },
        ...assembly.sections.filter(({ name }) => name === OWN_SECTION),
      ],
      tools: assembly.tools?.filter(({ name }) => isListed(name)),
      contexts: [],
    }
  })

  const dropMessages = async (
    { agent }: { agent: HostAgent },
    next: () => Promise<StepDecision>,
  ): Promise<StepDecision> => {
    const step = await next()
    if (step.kind === 'reject' || !isSlim(agent.id)) return step
    return { ...step, messages: step.messages.filter(({ source }) => !DROPPED_MESSAGES.includes(source.kind)) }
  }
  ctx.on('agent/pre-step', dropMessages, { prepend: true })

  if (hasToolExecutor(ctx)) unlistEarly(ctx, isSlim)
  blockToolCalls(ctx, (call) => (call.agent && isSlim(call.agent.id) ? refusalOf(ctx, call, call.agent) : undefined))
}

/** Where no hook can shorten a request's list, all that would be refused is hidden, and the kept tools stay listed. */
function unlistEarly(ctx: Context, isSlim: (conversationId: string) => boolean): void {
  const masks = new Masks(ctx, () => '')
  ctx.on('agent/inbox/claimed', ({ agent }: { agent: HostAgent }) => {
    if (!isSlim(agent.id)) return
    masks.apply(agent.id, [])
    const kept = [...KEPT_TOOLS, ...ownToolNames(ctx, agent)]
    const hidden = toolSchemas(ctx, agent).filter(({ name }) => !kept.includes(name) && !serverOfTool(name))
    masks.apply(
      agent.id,
      hidden.map(({ name }) => ({ kind: 'tool', name })),
    )
  })
}

function refusalOf(ctx: Context, call: HostExecution, agent: HostAgent): string | undefined {
  const { name } = call
  if (serverOfTool(name) || isOwnCall(ctx, call)) return undefined
  if (!KEPT_TOOLS.includes(name)) return `${name} is not available here. Coding takes a conversation in the project.`
  const effect = effectOfCall(ctx, call)
  if (!('paths' in effect)) return undefined
  const workspace = realPathOf(agent.session.header.cwd ?? '')
  // After a symbolic link, ".." leads somewhere else on disk than it does on paper.
  const isOwn = (path: string): boolean =>
    !path.includes('..') && isInside(workspace, realPathOf(resolve(workspace, path)))
  return effect.paths.every(isOwn) ? undefined : `Only the files in ${workspace} can be used here.`
}
