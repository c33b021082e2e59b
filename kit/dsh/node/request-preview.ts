// What a conversation's next request would hold, from the same assembly that the host makes for it.
import type { Context } from '../context.ts'
import { agentOf } from './agents.ts'
import { assemble } from './assembly.ts'
import type { HostAgent, HostBlock } from './host-types.ts'
import { isNote, OWN_SECTION } from './own-section.ts'
import { loggedSection } from './prompt-section.ts'
import { hostSkills } from './skills.ts'
import { toolSchemas } from './tool-registry.ts'

export interface RequestPreview {
  /** The system prompt without our own section. */
  system: string
  /** Undefined on a preset whose prompt is fixed. */
  ownSection?: string
  /** `schema` is the JSON that is sent. It is empty where the system prompt describes the tool instead. */
  tools: { name: string; schema: string; canHide: boolean }[]
  /** `entry` is the skill's line in the catalogue, and empty for one that only the user can call up. */
  skills: { name: string; source: string; entry: string }[]
  /** AGENTS.md and its kin, once the host has put them into the history. */
  instructionFiles: { paths: string[]; text: string }[]
  /** The rest of the history, less our notes. */
  history: string
}

/** The host cuts a description in the catalogue to this length. */
const CATALOGUE_DESCRIPTION = 500

export async function previewRequest(ctx: Context, conversationId: string): Promise<RequestPreview> {
  const agent = agentOf(ctx, conversationId)
  const {
    sections,
    tools: sent = [],
    variables,
  } = await assemble(ctx, { agent, scope: agent, sidekickPurpose: 'preview' })
  const filled = (text: string): string => text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => variables[name] ?? '')
  const theirs = sections.filter(({ name }) => name !== OWN_SECTION).map(({ text }) => filled(text))
  const isDescribedInPrompt = sections.some(({ name, text }) => name === 'tools:sdk' && text !== '')
  const described = isDescribedInPrompt ? toolSchemas(ctx, agent) : []
  const tools = [
    ...sent.map((tool) => ({ name: tool.name, schema: JSON.stringify(tool), canHide: tool.name !== 'run_code' })),
    ...described.flatMap(({ name }) =>
      sent.some((tool) => tool.name === name) ? [] : [{ name, schema: '', canHide: true }],
    ),
  ]
  const messages = agent.session.deriveMessages().filter((message) => message.role !== 'system' && !isNote(message))
  return {
    system: theirs.filter(Boolean).join('\n\n'),
    ownSection:
      theirs.length < sections.length ? loggedSection(`\n${variables[OWN_SECTION] ?? ''}`, OWN_SECTION) : undefined,
    tools,
    skills: tools.some(({ name }) => name === 'skill') ? await skillsOf(ctx, agent) : [],
    instructionFiles: messages
      .filter(({ source }) => source.kind === 'agent-instructions')
      .map(({ source, content }) => ({
        paths: (source.changes as { path: string }[]).map(({ path }) => path),
        text: allText(content),
      })),
    history: messages
      .filter(({ source }) => source.kind !== 'agent-instructions' && source.kind !== 'skill-catalog')
      .map(({ content }) => allText(content))
      .join('\n'),
  }
}

async function skillsOf(ctx: Context, agent: HostAgent): Promise<RequestPreview['skills']> {
  return (await hostSkills(ctx, agent))
    .filter(({ invocation }) => invocation.modelInvocable || invocation.userInvocable)
    .map(({ name, description, source, invocation, resourceBase }) => ({
      name,
      source: resourceBase?.path ?? source,
      entry: invocation.modelInvocable ? `- \`${name}\`: ${description.slice(0, CATALOGUE_DESCRIPTION)}` : '',
    }))
}

function allText(blocks: HostBlock[]): string {
  const textOf = (block: HostBlock): string => {
    if (block.type === 'tool-result') return allText(block.content)
    if (block.type === 'tool-call') return block.arguments
    return 'text' in block ? block.text : ''
  }
  return blocks.map(textOf).join('\n')
}
