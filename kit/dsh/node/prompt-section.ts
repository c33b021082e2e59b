import type { Cleanup, Context } from '../context.ts'
import type { HostAgent } from './host-types.ts'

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
  const [open, close] = [`<${tag}>`, `</${tag}>`]
  const sectionOf: TextFor = ({ agent }) => {
    const header = agent?.session.requestHeader()
    if (!header) {
      const text = agent && textFor(agent.id)
      return text ? `${open}\n${text}\n${close}` : ''
    }
    const { system = '' } = header
    const start = system.lastIndexOf(open)
    const end = system.indexOf(close, start)
    return start < 0 || end < 0 ? '' : system.slice(start, end + close.length)
  }
  // A section is a template, and a variable is not.
  ctx.effect(() => prompt.variable(tag, sectionOf))
  ctx.effect(() => prompt.section({ name: tag, order: ORDER, text: (assembly) => sectionOf(assembly) && `{{${tag}}}` }))
}
