import { CodedError, toFailure } from '../../../kit/base/errors.ts'
import { oneLine } from '../../../kit/base/text.ts'
import type { TurnOutcome } from '../../../kit/chat/events.ts'
import { Feed } from '../../../kit/chat/link/node/feed.ts'
import { answerOf } from '../../../kit/chat/transcript.ts'
import { checkSelectionLength, MAX_QUOTES_PER_CHAT } from '../limits.ts'
import type { ModelChoice, Passage } from '../protocol.ts'
import { BLANK_SIDE_CHAT, quotedText, sideChatTopic } from '../state.ts'
import type { Quote, QuoteStatus, SideChatEvent, SideChatState, SideChatSummary } from '../state.ts'
import type { AnswerJob } from './answer.ts'
import { keptRecord, type Exchange } from './prompt.ts'

const TITLE_LENGTH = 60

export type Answerer = (job: AnswerJob) => Promise<TurnOutcome>

/** One side chat: its quotes, its questions, and the answer that is being written. */
export class SideChat {
  readonly id: string
  readonly conversationId: string
  readonly feed: Feed<SideChatState, SideChatEvent>
  readonly #answerer: Answerer
  readonly #onSummaryChange: () => void
  /** The feed's quotes lack the excerpts, which no page needs. */
  readonly #passages = new Map<string, Passage[]>()
  readonly #exchanges: Exchange[] = []
  readonly #learnedWindows = new Map<string, number>()
  #running: { cancel: AbortController; done: Promise<void> } | undefined

  constructor(id: string, conversationId: string, answerer: Answerer, onSummaryChange: () => void) {
    this.id = id
    this.conversationId = conversationId
    this.feed = new Feed(sideChatTopic(id), BLANK_SIDE_CHAT)
    this.#answerer = answerer
    this.#onSummaryChange = onSummaryChange
  }

  get title(): string {
    const quote = this.feed.state.quotes.find(({ status }) => status !== 'removed')
    return oneLine(quote ? quotedText(quote.passages) : (this.#exchanges[0]?.question ?? ''), TITLE_LENGTH)
  }

  get summary(): SideChatSummary {
    return { id: this.id, conversationId: this.conversationId, title: this.title, running: !!this.#running }
  }

  /** A quote that is here already, even a removed one, comes back and goes with the next question. */
  addQuote(passages: Passage[]): void {
    checkSelectionLength(passages)
    const { quotes } = this.feed.state
    const known = quotes.find((quote) => placeOf(quote.passages) === placeOf(passages))
    if (known) return this.#setStatus(known.id, 'pending')
    if (quotes.length >= MAX_QUOTES_PER_CHAT) {
      throw new CodedError('too-many-quotes', `A side chat can have at most ${MAX_QUOTES_PER_CHAT} quotes`)
    }
    const id = String(quotes.length + 1)
    this.#passages.set(id, passages)
    const shown = passages.map((passage) => ({ ...passage, excerpt: undefined }))
    this.feed.push({ type: 'quote-added', quote: { id, passages: shown, status: 'pending' } })
    this.#onSummaryChange()
  }

  removeQuote(id: string): void {
    this.#setStatus(id, 'removed')
  }

  restoreQuotes(): void {
    for (const id of this.#quoteIds('removed')) {
      this.#setStatus(id, this.#exchanges.some(({ quoteIds }) => quoteIds.includes(id)) ? 'sent' : 'pending')
    }
  }

  chooseModel(model: ModelChoice | undefined): void {
    this.feed.push({ type: 'model-chosen', model: model && { provider: model.provider, model: model.model } })
  }

  ask(question: string): void {
    this.#refuseIfRunning()
    const quoteIds = this.#quoteIds('pending')
    for (const id of quoteIds) this.#setStatus(id, 'sent')
    this.feed.push({ type: 'turn-started', prompt: question, attachments: quoteIds })
    this.#answer({ question, quoteIds, replies: [] })
  }

  /** Answers the last question again. */
  retry(): void {
    this.#refuseIfRunning()
    const last = this.#exchanges.pop()
    if (!last) throw new CodedError('invalid', 'There is no question to retry')
    this.feed.push({ type: 'turn-restarted' })
    this.#answer({ ...last, replies: [] })
  }

  /** Resolves once the request has really ended. */
  async stop(): Promise<void> {
    this.#running?.cancel.abort()
    await this.#running?.done
  }

  /** The side chat up to and including one turn, as a single text. */
  record(turnIndex: number): string {
    const turns = this.feed.state.transcript.slice(0, turnIndex + 1)
    if (!turns[turnIndex]?.outcome) throw new CodedError('invalid', 'That answer is not finished')
    const answered = turns.map((turn) => ({
      question: turn.prompt,
      quoteIds: turn.attachments,
      answer: answerOf(turn),
    }))
    return keptRecord(answered, this.#quotes())
  }

  #answer(current: Exchange): void {
    const cancel = new AbortController()
    const job: AnswerJob = {
      conversationId: this.conversationId,
      model: this.feed.state.model,
      quotes: () => this.#quotes(),
      earlier: [...this.#exchanges],
      current,
      learnedWindows: this.#learnedWindows,
      emit: (event) => this.feed.push(event),
      signal: cancel.signal,
    }
    const failed = (error: unknown): TurnOutcome =>
      cancel.signal.aborted ? { status: 'stopped' } : { status: 'failed', failure: toFailure(error) }
    const end = (outcome: TurnOutcome): void => {
      this.#running = undefined
      this.feed.push({ type: 'turn-ended', outcome })
      this.#onSummaryChange()
    }
    this.#exchanges.push(current)
    this.#running = { cancel, done: this.#answerer(job).catch(failed).then(end) }
    this.#onSummaryChange()
  }

  #refuseIfRunning(): void {
    if (this.#running) throw new CodedError('busy', 'This side chat is still answering')
  }

  #quotes(): Quote[] {
    return this.feed.state.quotes.map((quote) => ({ ...quote, passages: this.#passages.get(quote.id) ?? [] }))
  }

  #quoteIds(status: QuoteStatus): string[] {
    return this.feed.state.quotes.filter((quote) => quote.status === status).map((quote) => quote.id)
  }

  #setStatus(id: string, status: QuoteStatus): void {
    this.feed.push({ type: 'quote-changed', id, status })
    this.#onSummaryChange()
  }
}

/** The text after a passage is left out, since it grows while a reply streams. */
function placeOf(passages: Passage[]): string {
  return JSON.stringify(passages.map(({ rowKey, kind, start, text }) => [rowKey, kind, start, text]))
}
