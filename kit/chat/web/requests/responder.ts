import type { ReactElement } from 'react'
import type { StepDetails } from '../../details.ts'
import type { Answer } from '../../interactions.ts'
import type { FailureTexts } from '../messages.ts'

export type CallDetails = StepDetails & { mayAllowAlways?: boolean }

/** The calls that a surface must have for approvals and questions. It must keep its identity. */
export interface Responder {
  (name: 'details', input: { conversationId: string; ref: string }): Promise<CallDetails>
  (
    name: 'decide',
    input: { interactionId: string; isAllowed: boolean; isForGood?: boolean; code?: string },
  ): Promise<unknown>
  (name: 'answer', input: { interactionId: string; answers: Answer[]; code?: string }): Promise<unknown>
  (name: 'dismiss', input: { interactionId: string }): Promise<unknown>
}

export interface CardProps<Request> {
  request: Request
  call: Responder
  stop: ReactElement
  /** Given where approving takes a code from the desktop. */
  askCode?: (submit: (code: string) => Promise<unknown>) => ReactElement
  texts?: FailureTexts
  /** A change loads the details again. */
  revision?: unknown
}
