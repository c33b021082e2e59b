import { answerOf, type Transcript, type Turn } from '../../../../kit/chat/transcript.ts'
import { createStreamLexer } from '../../../../kit/ui/markdown/lex.ts'
import { sentencesOf } from './sentences.ts'

/** The reply to one message that this window sent. */
export class Reply {
  readonly #message: string
  readonly #lastOldTurn: number
  readonly #lex = createStreamLexer()
  /** By text and not by place, because a request that is retried streams its text again. */
  readonly #taken = new Map<string, number>()
  #turnId: number | undefined

  /** `before` is the transcript from before the message was sent. */
  constructor(message: string, before: Transcript) {
    this.#message = message.trim()
    this.#lastOldTurn = before.at(-1)?.id ?? -1
  }

  turnIn(transcript: Transcript): Turn | undefined {
    this.#turnId ??= transcript.findLast(
      ({ id = -1, blocks }) =>
        id > this.#lastOldTurn &&
        blocks.some((block) => block.type === 'prompt' && block.prompt.trim() === this.#message),
    )?.id
    return this.#turnId === undefined ? undefined : transcript.find(({ id }) => id === this.#turnId)
  }

  /** The sentences that have not been taken before. */
  take(turn: Turn): string[] {
    const isWhole = turn.outcome !== undefined || turn.blocks.at(-1)?.type === 'tool'
    const counts = new Map<string, number>()
    return sentencesOf(this.#lex(answerOf(turn)), isWhole).filter((sentence) => {
      const count = (counts.get(sentence) ?? 0) + 1
      counts.set(sentence, count)
      if (count <= (this.#taken.get(sentence) ?? 0)) return false
      this.#taken.set(sentence, count)
      return true
    })
  }
}
