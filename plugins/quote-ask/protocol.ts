import * as Type from 'typebox'
import type { ApiOf } from '../../kit/chat/link/protocol.ts'
import type { ModelListing } from '../../kit/dsh/node/models.ts'
import { CONTEXT_LENGTH, EXCERPT_LENGTH, MAX_QUESTION_LENGTH } from './limits.ts'

const id = Type.String({ minLength: 1, maxLength: 300 })
const count = Type.Integer({ minimum: 0 })

/** The part of a selection that lies in one message. Text and offsets are the page's, not the Markdown source's. */
const passage = Type.Object({
  /** Which message, for the host. Absent for a row that is not sent to the model, such as an error. */
  ref: Type.Optional(id),
  /** Which message, for the page. */
  rowKey: Type.String({ minLength: 1 }),
  kind: Type.Enum(['user', 'assistant', 'thinking', 'tool', 'other']),
  text: Type.String({ minLength: 1 }),
  start: count,
  before: Type.String({ maxLength: CONTEXT_LENGTH }),
  after: Type.String({ maxLength: CONTEXT_LENGTH }),
  /** How many times the same text occurs earlier in the message. */
  occurrence: count,
  /** More of the message, when there is more than `before`, `text` and `after`. */
  excerpt: Type.Optional(Type.Object({ start: count, text: Type.String({ maxLength: EXCERPT_LENGTH }) })),
})

const modelChoice = Type.Object({ provider: id, model: id })

export const quoteAskInputs = {
  /** The page picks the id, so that it can show the side chat without waiting. */
  open: Type.Object({ chatId: id, conversationId: id }),
  close: Type.Object({ chatId: id }),
  addQuote: Type.Object({ chatId: id, passages: Type.Array(passage, { minItems: 1 }) }),
  removeQuote: Type.Object({ chatId: id, quoteId: id }),
  restoreQuotes: Type.Object({ chatId: id }),
  ask: Type.Object({ chatId: id, question: Type.String({ pattern: '\\S', maxLength: MAX_QUESTION_LENGTH }) }),
  stop: Type.Object({ chatId: id }),
  retry: Type.Object({ chatId: id }),
  /** Without `model`, the side chat follows the main conversation again. */
  chooseModel: Type.Object({ chatId: id, model: Type.Optional(modelChoice) }),
  listModels: Type.Object({}),
  /** The setting, for a page that cannot see the settings. */
  translateTo: Type.Object({}),
  /** Keeps the exchange up to and including one turn. */
  keep: Type.Object({ chatId: id, turnIndex: count }),
}

export type QuoteAskApi = ApiOf<
  typeof quoteAskInputs,
  { listModels: ModelListing[]; translateTo: string; keep: { conversationId: string } }
>
export type Passage = Type.Static<typeof passage>
export type ModelChoice = Type.Static<typeof modelChoice>
