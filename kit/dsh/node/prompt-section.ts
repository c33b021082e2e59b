import type { Cleanup, Context } from '../context.ts'
import type { HostAgent } from './host-types.ts'
import { lastSystemPrompt } from './logs.ts'

/** After the host's guidance on tools. */
const ORDER = 300

type TextFor = (assembly: { agent?: HostAgent }) => string

interface SystemPrompt {
  variable(name: string, value: TextFor): Cleanup
  section(section: { name: string; order: number; text: TextFor }): Cleanup
}

/**
 * Adds a section to the system prompt of the conversations for which `textFor` gives one at their first request.
 * Later requests repeat it from the log, so the cached prefix holds through restarts, forks and new wordings.
 */
export function addFrozenSection(
  ctx: Context,
  tag: string,
  textFor: (conversationId: string) => string | undefined,
): void {
  const prompt = ctx.get('systemPrompt') as SystemPrompt
  const sectionOf: TextFor = ({ agent }) => {
    const logged = agent && lastSystemPrompt(agent.session)
    const text = logged === undefined ? agent && textFor(agent.id) : loggedSection(logged, tag)
    return text ? tagged(tag, text) : ''
  }
  // A section is a template, and a variable is not.
  ctx.effect(() => prompt.variable(tag, sectionOf))
  ctx.effect(() => prompt.section({ name: tag, order: ORDER, text: (assembly) => sectionOf(assembly) && `{{${tag}}}` }))
}

/** Tags count only at the start of a line, which is where `withoutTags` keeps other people's text from having one. */
export function tagged(tag: string, text: string): string {
  return `<${tag}>\n${text}\n</${tag}>`
}

export function withoutTags(text: string): string {
  return text.replace(/^<(?=\/?[a-z])/gm, ' <')
}

/** The inverse of `tagged`, in a whole system prompt. */
export function loggedSection(system: string, tag: string): string | undefined {
  const open = `\n<${tag}>\n`
  const start = system.lastIndexOf(open)
  const end = system.indexOf(`\n</${tag}>`, start + open.length)
  return start < 0 || end < 0 ? undefined : system.slice(start + open.length, end)
}
