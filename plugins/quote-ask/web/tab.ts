import { CodedError, toFailure, type Failure } from '../../../kit/base/errors.ts'
import { Cell, type Dispose } from '../../../kit/base/observable.ts'
import { Serial } from '../../../kit/base/serial.ts'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { ReadingPosition } from '../../../kit/chat/web/use-stick-to-bottom.ts'
import { MAX_QUESTION_LENGTH } from '../limits.ts'
import type { ModelChoice, Passage, QuoteAskApi } from '../protocol.ts'
import { BLANK_SIDE_CHAT, sideChatTopic, type SideChatState } from '../state.ts'

interface TabOptions {
  id: string
  conversationId: string
  existsInHost: boolean
}

/** One side chat in this page: the host's state of it, the draft, and the calls that change it. */
export class Tab {
  readonly id: string
  readonly state = new Cell<SideChatState>(BLANK_SIDE_CHAT)
  readonly draft = new Cell('')
  readonly readingPosition = new ReadingPosition()
  /** Why the last thing that the user tried did not happen. */
  readonly failure = new Cell<Failure | undefined>(undefined)
  readonly #conversationId: string
  readonly #link: Link
  readonly #call: Caller<QuoteAskApi>
  /** A question must not overtake the quote that it is about. */
  readonly #serial = new Serial()
  #existsInHost: boolean
  #unfollow: Dispose | undefined

  constructor(link: Link, { id, conversationId, existsInHost }: TabOptions) {
    this.id = id
    this.#conversationId = conversationId
    this.#existsInHost = existsInHost
    this.#link = link
    this.#call = link.caller<QuoteAskApi>('quote-ask')
  }

  /** A side chat is fetched once it is first shown. */
  follow(): void {
    this.#unfollow ??= this.#link.follow(sideChatTopic(this.id), (state) => this.state.set(state))
  }

  unfollow(): void {
    this.#unfollow?.()
    this.#unfollow = undefined
  }

  /** Makes the side chat exist in the host. Every other call does so too, if it does not yet. */
  open(): void {
    void this.#attempt(() => Promise.resolve())
  }

  addQuote(passages: Passage[]): void {
    void this.#attempt((chatId) => this.#call('addQuote', { chatId, passages }))
  }

  removeQuote(quoteId: string): void {
    void this.#attempt((chatId) => this.#call('removeQuote', { chatId, quoteId }))
  }

  restoreQuotes(): void {
    void this.#attempt((chatId) => this.#call('restoreQuotes', { chatId }))
  }

  chooseModel(model: ModelChoice | undefined): void {
    void this.#attempt((chatId) => this.#call('chooseModel', { chatId, model }))
  }

  sendDraft(): void {
    const question = this.draft.get().trim()
    this.draft.set('')
    this.ask(question)
  }

  /** A question that does not get through goes back into the draft. */
  ask(question: string, about?: Passage[]): void {
    this.readingPosition.follow()
    void this.#attempt(async (chatId) => {
      if (question.length > MAX_QUESTION_LENGTH) throw new CodedError('question-too-long', 'The question is too long')
      if (about) await this.#call('addQuote', { chatId, passages: about })
      await this.#call('ask', { chatId, question })
    }).then((sent) => {
      if (!sent) this.draft.set([question, this.draft.get()].filter(Boolean).join('\n'))
    })
  }

  stop(): void {
    void this.#attempt((chatId) => this.#call('stop', { chatId }))
  }

  retry(): void {
    void this.#attempt((chatId) => this.#call('retry', { chatId }))
  }

  keep(turnIndex: number, onKept: (conversationId: string) => Promise<void>): Promise<boolean> {
    return this.#attempt(async (chatId) => onKept((await this.#call('keep', { chatId, turnIndex })).conversationId))
  }

  /** Resolves to whether the host has let go of it. */
  close(): Promise<boolean> {
    return this.#report(() => (this.#existsInHost ? this.#call('close', { chatId: this.id }) : undefined))
  }

  #attempt(action: (chatId: string) => Promise<unknown>): Promise<boolean> {
    return this.#report(async () => {
      if (!this.#existsInHost) await this.#call('open', { chatId: this.id, conversationId: this.#conversationId })
      this.#existsInHost = true
      await action(this.id)
    })
  }

  /** Never rejects: a failure goes to `failure`, and the promise says whether there was none. */
  async #report(action: () => unknown): Promise<boolean> {
    this.failure.set(undefined)
    try {
      await this.#serial.run(action)
      return true
    } catch (error) {
      this.failure.set(toFailure(error))
      return false
    }
  }
}
