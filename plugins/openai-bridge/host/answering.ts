// What the panel and the API share about approvals and questions.
import { shorten } from '../../../kit/base/text.ts'
import type { Answer, Inquiry, Interaction } from '../../../kit/chat/interactions.ts'
import type { Sender } from '../../../kit/dsh/node/inbox.ts'
import { steerAsLimited } from '../../../kit/dsh/node/limited-turns.ts'
import { readStepDetails } from '../../../kit/dsh/node/step-details.ts'
import type { Bridge } from './bridge.ts'

const SUBJECT_LENGTH = 4000

export function answerAs(
  { ctx, interactions }: Bridge,
  sender: Sender,
  inquiry: Inquiry,
  answers: Answer[],
): Promise<void> {
  // Picking an option chooses among the model's own words. Writing new ones steers it.
  const steers = answers.some(({ custom }) => custom.trim() !== '')
  const answer = (): Promise<void> => interactions.answer(inquiry, answers)
  return steers && sender.isLimited ? steerAsLimited(ctx, inquiry.conversationId, answer) : answer()
}

/** What someone is asked to let through. */
export async function subjectOf({ ctx }: Bridge, interaction: Interaction): Promise<string> {
  if (interaction.kind === 'questions') return interaction.questions.map(({ text }) => text).join(' ')
  const { conversationId, tool, ref, reason } = interaction
  const details = ref ? await readStepDetails(ctx, conversationId, ref, () => Promise.resolve(undefined)) : {}
  const call = `${tool} ${details.command ?? details.diffs?.[0]?.path ?? ''}`.trim()
  return [call, reason].flatMap((line) => (line ? shorten(line, SUBJECT_LENGTH) : [])).join('\n')
}
