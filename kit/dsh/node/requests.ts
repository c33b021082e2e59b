// The host's requests to the user, however it announces them. For kit/dsh only.
import { CodedError } from '../../base/errors.ts'
import type { Interaction, Question } from '../../chat/interactions.ts'
import { toolCallRef } from '../message-ref.ts'

/** We provide it, as we do the session API. */
export const REQUESTS_SERVICE = 'sidekickRequests'

export interface HostApproval {
  toolName: string
  callId?: string
  reason?: string
}

export interface HostQuestion {
  id: string
  question: string
  header?: string
  detail?: string
  options?: Question['options']
  multiSelect?: boolean
  intent?: { approve?: string }
}

export interface HostAnswer {
  id: string | undefined
  selected: string[]
  custom?: string
}

export type Response = 'allowed-once' | 'rejected' | 'dismissed' | { answers: HostAnswer[] }

export interface OpenRequest {
  interaction: Interaction
  questions: HostQuestion[]
  /** Throws `already-answered`, or `invalid` for answers that do not fit the questions. */
  respond: (response: Response) => Promise<void>
}

export interface RequestWatcher {
  opened: (request: OpenRequest) => void
  closed: (interactionId: string, outcome: string) => void
}

/** Reports those that are open already, and then each change, until `signal` aborts. */
export type WatchRequests = (watcher: RequestWatcher, signal: AbortSignal) => Promise<void>

export function toApproval(
  id: string,
  conversationId: string,
  { toolName, callId, reason }: HostApproval,
): Interaction {
  return { kind: 'approval', id, conversationId, tool: toolName, reason, ref: callId && toolCallRef(callId) }
}

export function toInquiry(id: string, conversationId: string, questions: HostQuestion[]): Interaction {
  return { kind: 'questions', id, conversationId, questions: questions.map(toQuestion) }
}

function toQuestion({ question, header, detail, options = [], multiSelect = false, intent }: HostQuestion): Question {
  return { text: question, header, detail, options, isMultiple: multiSelect, approves: intent?.approve }
}

export function alreadyAnswered(): CodedError {
  return new CodedError('already-answered', 'This has already been answered')
}

export function unfitAnswers(): CodedError {
  return new CodedError('invalid', 'The answers do not fit the questions')
}
