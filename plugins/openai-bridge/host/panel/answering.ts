import type { Handlers } from '../../../../kit/chat/link/protocol.ts'
import { shorten } from '../../../../kit/base/text.ts'
import type { Interaction } from '../../../../kit/dsh/node/interactions.ts'
import { steerAsLimited } from '../../../../kit/dsh/node/limited-turns.ts'
import { readStepDetails } from '../../../../kit/dsh/node/step-details.ts'
import type { PanelApi } from '../../protocol.ts'
import type { Bridge } from '../bridge.ts'
import type { Rights } from '../devices/rights.ts'
import { log } from '../log.ts'

const SUBJECT_LENGTH = 4000

type AnswerCalls = Pick<PanelApi, 'decide' | 'answer' | 'dismiss' | 'requestCode' | 'unlock'>

/** Approvals and questions, and the codes that let a limited device approve. */
export function answerCalls(bridge: Bridge, rights: Rights): Handlers<AnswerCalls> {
  const { ctx, interactions, unlocks } = bridge
  const { deviceId } = rights
  return {
    decide: async ({ interactionId, isAllowed, code }) => {
      const approval = interactions.find(interactionId, 'approval')
      if (isAllowed) rights.requireApproval(approval, code)
      await interactions.decide(approval, isAllowed)
      log(`device ${deviceId} ${isAllowed ? 'allowed' : 'denied'} ${approval.tool} in ${approval.conversationId}`)
    },
    answer: ({ interactionId, answers, code }) => {
      const inquiry = interactions.find(interactionId, 'questions')
      const approvesPlan = inquiry.questions.some(
        ({ approves }, index) => approves !== undefined && answers[index]?.selected.includes(approves),
      )
      if (approvesPlan) rights.requireApproval(inquiry, code)
      // Picking an option chooses among the model's own words. Writing new ones steers it.
      const steers = answers.some(({ custom }) => custom.trim() !== '')
      const answer = (): Promise<void> => interactions.answer(inquiry, answers)
      return steers && rights.senderIn(inquiry.conversationId).isLimited
        ? steerAsLimited(ctx, inquiry.conversationId, answer)
        : answer()
    },
    dismiss: ({ interactionId }) => interactions.dismiss(interactions.find(interactionId, 'questions')),
    requestCode: async ({ conversationId, interactionId }) => {
      if (interactionId === undefined) {
        unlocks.request(deviceId, { conversationId })
        return
      }
      const interaction = interactions.find(interactionId)
      const purpose = { conversationId: interaction.conversationId, interactionId }
      unlocks.request(deviceId, purpose, shorten(await subjectOf(bridge, interaction), SUBJECT_LENGTH))
    },
    unlock: ({ conversationId, code }) => {
      unlocks.unlock(deviceId, conversationId, code)
      log(`device ${deviceId} unlocked ${conversationId}`)
    },
  }
}

/** What the person at the desktop is asked to let through. */
async function subjectOf({ ctx }: Bridge, interaction: Interaction): Promise<string> {
  if (interaction.kind === 'questions') return interaction.questions.map(({ text }) => text).join(' ')
  const { conversationId, tool, ref, reason } = interaction
  const details = ref ? await readStepDetails(ctx, conversationId, ref, () => Promise.resolve(undefined)) : {}
  return [reason, `${tool} ${details.command ?? details.diffs?.[0]?.path ?? ''}`].filter(Boolean).join('\n')
}
