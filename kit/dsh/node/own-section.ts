// A section of the system prompt that may take time to make, and the notes that keep it up to date.
import type { Context } from '../context.ts'
import { agentOf } from './agents.ts'
import { aroundAssembly, assemble, type AssemblyContext } from './assembly.ts'
import { entryPointOf, isUsers } from './entry-points.ts'
import type { HostAgent, HostMessage, HostToolSchema, StepDecision } from './host-types.ts'
import { lastSystemPrompt } from './logs.ts'
import { marksOf, withMarks } from './marks.ts'
import { noticeMessage, type Notice } from './messages.ts'
import { ownToolNames } from './own-tools.ts'
import { loggedSection, tagged } from './prompt-section.ts'

export const SECTION_SERVICES = ['agents', 'systemPrompt', 'tools']

export const OWN_SECTION = 'sidekick_context'

const LAST = 100_000

export interface Step {
  conversationId: string
  /** As the request is about to carry it. */
  section: string
  /** The `record` of each note that the model still sees, oldest first. */
  records: unknown[]
  /** Absent when the user has not spoken. */
  entryPoint?: string
}

export interface SectionSource {
  /** `logged` is what the conversation's last request carried. */
  section: (conversationId: string, logged: string | undefined) => Promise<string>
  /** Runs when a step takes in messages. `record` is logged with the note, and not sent. */
  note: (step: Step) => Promise<(Notice & { record: unknown }) | undefined>
}

/** A preset whose prompt is fixed, such as `minimal`, gets no section, no notes and none of our tools. */
export function addOwnSection(ctx: Context, source: SectionSource): void {
  const carried = new WeakMap<HostAgent, string | undefined>()
  const isOpen = async (context: AssemblyContext): Promise<boolean> =>
    (await assemble(ctx, { ...context, sidekickPurpose: 'probe' })).sections.some(({ name }) => name === OWN_SECTION)

  aroundAssembly(ctx, async (context, next) => {
    const { agent, sidekickPurpose: purpose } = context
    const header = agent.session.requestHeader()
    const logged = loggedSection(lastSystemPrompt(agent.session) ?? '', OWN_SECTION)
    const sectionOf = async (): Promise<string | undefined> =>
      logged !== undefined || (await isOpen(context)) ? source.section(agent.id, logged) : undefined
    const section = purpose === 'probe' ? '' : await sectionOf()
    if (!purpose) carried.set(agent, section)

    const assembly = await next()
    const ours = ownToolNames(ctx, agent)
    if (section === undefined) return { ...assembly, tools: assembly.tools?.filter(({ name }) => !ours.has(name)) }
    // A later release may word a tool anew, and the conversation keeps the wording that it began with.
    const asBegun = (name: string): HostToolSchema | undefined =>
      ours.has(name) ? header?.tools?.find((tool) => tool.name === name) : undefined
    return {
      ...assembly,
      tools: assembly.tools?.map((tool) => asBegun(tool.name) ?? tool),
      // A section is a template, and a variable is not.
      sections: [...assembly.sections, { name: OWN_SECTION, text: `{{${OWN_SECTION}}}`, order: LAST }],
      variables: { ...assembly.variables, [OWN_SECTION]: tagged(OWN_SECTION, section) },
    }
  })

  const addNote = async ({ agent }: { agent: HostAgent }, next: () => Promise<StepDecision>): Promise<StepDecision> => {
    const step = await next()
    const section = carried.get(agent)
    // A message in a step that has none would make a finished turn go on.
    if (step.kind === 'reject' || step.messages.length === 0 || section === undefined) return step
    const spoken = step.messages.findLast(isUsers)
    const entryPoint = spoken && entryPointOf(ctx, agent, spoken)
    const note = await source.note({
      conversationId: agent.id,
      section,
      records: noteRecords(ctx, agent.id),
      entryPoint,
    })
    if (!note) return step
    return {
      ...step,
      messages: [...step.messages, withMarks(noticeMessage(agent.session, note), { record: note.record })],
    }
  }
  ctx.on('agent/pre-step', addNote, { prepend: true })
}

/** Compaction takes notes out of the model's sight, and so out of this list. */
export function noteRecords(ctx: Context, conversationId: string): unknown[] {
  const messages = agentOf(ctx, conversationId).session.deriveMessages()
  return messages.filter(isNote).map((note) => marksOf(note).record)
}

/** For kit/dsh only. */
export function isNote(message: HostMessage): boolean {
  return message.source.kind !== 'user' && marksOf(message).record !== undefined
}
