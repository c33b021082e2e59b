import Type from 'typebox'
import type { ApiOf } from '../../kit/chat/link/protocol.ts'
import type { CallDetails } from '../../kit/chat/web/requests/responder.ts'
import type { ConversationEntry } from '../../kit/dsh/node/catalogue.ts'
import type { HistoryPage } from '../../kit/dsh/node/history.ts'
import { CONVERSATION_PREFIX } from './constants.ts'
import type { ModelsView } from './state.ts'

const text = Type.String()
const conversationId = Type.String({ pattern: `^${CONVERSATION_PREFIX}[\\w-]{1,64}$` })
const image = Type.Object({ mediaType: text, base64: text })

export const assistantInputs = {
  /** The page picks both ids, so sending again after a break sends once. `title` names the workspace if it is new. */
  send: Type.Object({ conversationId, messageId: text, text, image: Type.Optional(image), title: text }),
  stop: Type.Object({ conversationId }),
  conversations: Type.Object({}),
  older: Type.Object({ conversationId, before: Type.Integer() }),
  image: Type.Object({ conversationId, id: text }),
  models: Type.Object({}),
  setModel: Type.Object({ model: text, reasoningEffort: text }),
  details: Type.Object({ conversationId, ref: text }),
  decide: Type.Object({ interactionId: text, isAllowed: Type.Boolean(), isForGood: Type.Optional(Type.Boolean()) }),
  answer: Type.Object({
    interactionId: text,
    answers: Type.Array(Type.Object({ selected: Type.Array(text), custom: text })),
  }),
  dismiss: Type.Object({ interactionId: text }),
}

export type AssistantApi = ApiOf<
  typeof assistantInputs,
  {
    conversations: ConversationEntry[]
    older: HistoryPage
    image: Type.Static<typeof image>
    models: ModelsView
    details: CallDetails
  }
>

export const noticeInputs = {
  /** A page that cannot show it bids 0. Of the others, the highest bid wins. */
  claimNotice: Type.Object({ id: text, isLooking: Type.Boolean(), bid: Type.Number() }),
}

/** The result says whether this page is the one to show it. */
export type NoticeApi = ApiOf<typeof noticeInputs, { claimNotice: boolean }>
