import { CodedError } from '../../kit/base/errors.ts'

/** In UTF-16 code units, like every length here. */
export const MAX_SELECTION_LENGTH = 200_000
export const MAX_QUESTION_LENGTH = 200_000

/** How much text on each side of a selection goes with it. */
export const CONTEXT_LENGTH = 600

/** How much of a quoted message is kept, for when the model's copy of the conversation no longer has it. */
export const EXCERPT_LENGTH = 12_000

export const MAX_QUOTES_PER_CHAT = 100
export const MAX_OPEN_CHATS = 100

/** Requests to the model for one question. */
export const MAX_STEPS = 20

export function checkSelectionLength(passages: { text: string }[]): void {
  if (passages.reduce((length, { text }) => length + text.length, 0) > MAX_SELECTION_LENGTH) {
    throw new CodedError('selection-too-long', `A selection can have at most ${MAX_SELECTION_LENGTH} characters`)
  }
}
