import type { Handlers } from '../../../../kit/chat/link/protocol.ts'
import { guardrailsOf } from '../../../../kit/contracts/guardrails.ts'
import type { PanelApi } from '../../protocol.ts'
import { answerAs, subjectOf } from '../answering.ts'
import type { Bridge } from '../bridge.ts'
import type { Rights } from '../devices/rights.ts'
import { log } from '../log.ts'

type AnswerCalls = Pick<PanelApi, 'decide' | 'answer' | 'dismiss' | 'requestCode' | 'unlock'>

/** Approvals and questions, and the codes that let a limited device approve. */
export function answerCalls(bridge: Bridge, rights: Rights): Handlers<AnswerCalls> {
  const { interactions, unlocks } = bridge
  const { deviceId } = rights
  return {
    decide: async ({ interactionId, isAllowed, isForGood, code }) => {
      const approval = interactions.find(interactionId, 'approval')
      if (isAllowed) rights.requireApproval(approval, code)
      if (isAllowed && isForGood && rights.isTrusted && approval.ref) {
        await guardrailsOf(bridge.ctx)?.allowAlways(approval.conversationId, approval.ref)
      }
      await interactions.decide(approval, isAllowed)
      log(`device ${deviceId} ${isAllowed ? 'allowed' : 'denied'} ${approval.tool} in ${approval.conversationId}`)
    },
    answer: ({ interactionId, answers, code }) => {
      const inquiry = interactions.find(interactionId, 'questions')
      const approvesPlan = inquiry.questions.some(
        ({ approves }, index) => approves !== undefined && answers[index]?.selected.includes(approves),
      )
      if (approvesPlan) rights.requireApproval(inquiry, code)
      return answerAs(bridge, rights.senderIn(inquiry.conversationId), inquiry, answers)
    },
    dismiss: ({ interactionId }) => interactions.dismiss(interactions.find(interactionId, 'questions')),
    requestCode: async ({ conversationId, interactionId }) => {
      if (interactionId === undefined) {
        unlocks.request(deviceId, { conversationId })
        return
      }
      const interaction = interactions.find(interactionId)
      const purpose = { conversationId: interaction.conversationId, interactionId }
      unlocks.request(deviceId, purpose, await subjectOf(bridge, interaction))
    },
    unlock: ({ conversationId, code }) => {
      unlocks.unlock(deviceId, conversationId, code)
      log(`device ${deviceId} unlocked ${conversationId}`)
    },
  }
}
