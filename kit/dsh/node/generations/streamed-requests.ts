// Approvals and questions on a host that has `apiProxy`. It holds the one seat for answering, so we act as a page of its.
import { nanoid } from 'nanoid'
import type { Interaction } from '../../../chat/interactions.ts'
import type { Context } from '../../context.ts'
import {
  alreadyAnswered,
  toApproval,
  toInquiry,
  unfitAnswers,
  type HostApproval,
  type HostQuestion,
  type Response,
  type WatchRequests,
} from '../requests.ts'

type HostFrame = { sessionId: string } & (
  | ({ type: 'approval/requested'; approvalId: string } & HostApproval)
  | { type: 'approval/resolved'; approvalId: string; outcome: string }
  | { type: 'question/requested'; questions: HostQuestion[] }
  | { type: 'question/resolved'; questionRpcId: string; outcome: string }
)

interface ApiProxy {
  events: { mux(request: object, signal: AbortSignal): AsyncIterable<{ rpcId: string; payload: HostFrame }> }
  respond(response: object): Promise<{ accepted: boolean; reason?: string }>
}

export function streamedRequests(ctx: Context): WatchRequests {
  const api = ctx.get('apiProxy') as ApiProxy
  return async ({ opened, closed }, signal) => {
    for await (const { rpcId, payload: frame } of api.events.mux({ rpcId: nanoid(), payload: {} }, signal)) {
      const open = (interaction: Interaction, questions: HostQuestion[] = []): void => {
        const respond = async (response: Response): Promise<void> => {
          const result = resultOf(interaction, response)
          const { accepted, reason } = await api.respond({ type: 'client-response', rpcId, result })
          if (!accepted) throw reason === 'not-pending' ? alreadyAnswered() : unfitAnswers()
        }
        opened({ interaction, questions, respond })
      }
      if (frame.type === 'approval/requested') open(toApproval(frame.approvalId, frame.sessionId, frame))
      if (frame.type === 'question/requested') open(toInquiry(rpcId, frame.sessionId, frame.questions), frame.questions)
      if (frame.type === 'approval/resolved') closed(frame.approvalId, frame.outcome)
      if (frame.type === 'question/resolved') closed(frame.questionRpcId, frame.outcome)
    }
  }
}

function resultOf({ id, conversationId: sessionId }: Interaction, response: Response): object {
  if (response === 'dismissed') return { ok: false, error: { code: 'cancelled', message: 'Dismissed', details: {} } }
  const given = typeof response === 'string' ? { approvalId: id, outcome: response } : { answer: response }
  return { ok: true, value: { sessionId, ...given } }
}
