// What the host tells a page that shows the assistant.
import type { Interaction } from '../../kit/chat/interactions.ts'
import { valueTopic } from '../../kit/chat/link/protocol.ts'
import type { ModelOption } from '../../kit/dsh/node/model-options.ts'
import type { AssistantSettings } from './settings.ts'

export interface AssistantState {
  settings: AssistantSettings
  hasMemory: boolean
  /** Those of the assistant's conversations. */
  pending: Interaction[]
}

export const assistantTopic = valueTopic<AssistantState>('floating-assistant')

export interface ModelsView {
  options: (ModelOption & { acceptsImages: boolean })[]
  /** The key of the host's default. */
  usual: string
}

export type NoticeKind = 'finished' | 'failed' | 'approval' | 'question'

export interface Notice {
  id: string
  kind: NoticeKind
  conversationId: string
  title: string
  /** The last words, the error, the command or the question. */
  detail: string
  filesChanged: number
}

/** Holds the notices that no page has been picked for yet. */
export const noticesTopic = valueTopic<Notice[]>('floating-assistant/notices')
