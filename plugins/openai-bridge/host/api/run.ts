import type { Dispose } from '../../../../kit/base/observable.ts'
import type { ChatEvent, TurnOutcome } from '../../../../kit/chat/events.ts'
import type { Inquiry, Interaction } from '../../../../kit/chat/interactions.ts'
import type { Sender } from '../../../../kit/dsh/node/inbox.ts'
import { sendForOwnTurn, type OwnTurn, type TurnListener } from '../../../../kit/dsh/node/own-turn.ts'
import { answerAs, subjectOf } from '../answering.ts'
import type { Bridge } from '../bridge.ts'
import { report } from '../log.ts'
import { panelUrlOf, rankedAddresses } from '../network/addresses.ts'
import { answersIn, questionsAsText } from './questions.ts'
import { Reply } from './reply.ts'
import { textsFor, type ReplyTexts } from './texts.ts'

/** One turn of the agent, as replies to a chat app. A question ends a reply, and its answer begins the next. */
export class Run {
  reply = this.#newReply()
  /** The agent has taken the message out of the queue. */
  hasBegun = false
  readonly ended: Promise<void>
  readonly #bridge: Bridge
  readonly #conversationId: string
  readonly #texts: ReplyTexts
  /** What the turn waits for, each with the timer that gives up on it. */
  readonly #deadlines = new Map<Interaction, NodeJS.Timeout>()
  #resolveEnded: () => void = () => undefined
  #turn: OwnTurn | undefined
  #question: Inquiry | undefined
  #stopWatching: Dispose | undefined
  /** Where in the reply the model's current request began, and whether it has given text. */
  #step = { start: 0, hasText: false }

  /** `sample` is something that the user wrote, which tells the language of our own lines. */
  constructor(bridge: Bridge, conversationId: string, sample: string) {
    this.#bridge = bridge
    this.#conversationId = conversationId
    this.#texts = textsFor(sample)
    this.ended = new Promise((resolve) => (this.#resolveEnded = resolve))
  }

  /** It waits for the user's next message. */
  get isParked(): boolean {
    return this.#question !== undefined
  }

  /** Neither a client nor the desktop is seeing it through. */
  get isUnattended(): boolean {
    return this.isParked || !(this.reply.isAwaited || this.reply.outcome.get())
  }

  /** Resolves to the id of the message. */
  async start(message: Parameters<typeof sendForOwnTurn>[2], prepare: TurnListener['prepare']): Promise<string> {
    this.#turn = await sendForOwnTurn(this.#bridge.ctx, this.#conversationId, message, {
      prepare,
      onEvent: (event) => this.#take(event),
      onUsage: (usage) => this.reply.count(usage),
    })
    this.#stopWatching = this.#bridge.interactions.pending.subscribe(() => this.#attend())
    this.#attend()
    return this.#turn.messageId
  }

  /** Gives the reply that goes on from the answer, or undefined if the turn is not parked. */
  async answer(text: string, sender: Sender): Promise<Reply | undefined> {
    const { reply: asking } = this
    const question = this.#question
    if (!question) return undefined
    const reply = (this.reply = this.#newReply())
    reply.hasRunTools = true
    this.#step = { start: 0, hasText: false }
    try {
      await answerAs(this.#bridge, sender, question, answersIn(text, question.questions))
    } catch (error) {
      this.reply = asking
      throw error
    }
    return reply
  }

  cancel(): void {
    this.reply.isCancelled = true
    this.#turn?.cancel()
  }

  #newReply(): Reply {
    return new Reply(() => this.cancel())
  }

  #take(event: ChatEvent): void {
    const { reply } = this
    switch (event.type) {
      case 'step-started':
        this.#step = { start: reply.length, hasText: false }
        this.hasBegun = true
        break
      case 'text':
        if (this.#step.hasText) reply.add('text', event.text)
        else this.#addParagraph(event.text)
        this.#step.hasText = true
        break
      case 'thinking':
        reply.add('thinking', event.text)
        break
      case 'tool-started':
        reply.hasRunTools = true
        reply.add('thinking', `\n\n▸ ${`${event.name} ${event.input}`.trim()}\n\n`)
        break
      case 'step-retrying':
        if (!reply.rewind(this.#step.start) && this.#step.hasText) this.#addParagraph(this.#texts.startsAgain)
        this.#step = { start: reply.length, hasText: false }
        break
      case 'turn-ended':
        this.#finish(event.outcome)
        break
      default:
    }
  }

  #addParagraph(text: string): void {
    this.reply.add('text', this.reply.hasText ? `\n\n${text}` : text)
  }

  #finish(outcome: TurnOutcome): void {
    this.#stopWatching?.()
    for (const deadline of this.#deadlines.values()) clearTimeout(deadline)
    this.#question = undefined
    this.reply.end(outcome)
    this.#resolveEnded()
  }

  /** Sees that nothing which the turn waits for hangs unseen. */
  #attend(): void {
    const pending = this.#bridge.interactions.pending
      .get()
      .filter((each) => each.conversationId === this.#conversationId)
    // What an earlier turn waits for is not ours to answer or to deny.
    if (!this.hasBegun) {
      if (pending.length > 0 && !this.reply.hasText) this.#addParagraph(this.#texts.waitsForAnother(this.#panelUrl()))
      return
    }
    for (const [settled, deadline] of this.#deadlines) {
      if (pending.includes(settled)) continue
      clearTimeout(deadline)
      this.#deadlines.delete(settled)
      if (settled === this.#question) this.#question = undefined
    }
    for (const interaction of pending) {
      // After an answer from the desktop the turn is the desktop's.
      if (this.#deadlines.has(interaction) || this.reply.outcome.get()) continue
      // A key never approves, and to accept a plan is to approve it.
      if (interaction.kind === 'questions' && !interaction.questions.some(({ approves }) => approves))
        this.#park(interaction)
      else this.#awaitApproval(interaction).catch(report)
    }
  }

  #park(inquiry: Inquiry): void {
    this.#question = inquiry
    this.#giveUpAfter(inquiry, this.#bridge.settings.get().questionSeconds, () => this.cancel())
    this.#addParagraph(questionsAsText(inquiry.questions, this.#texts))
    this.reply.end({ status: 'completed' })
  }

  async #awaitApproval(interaction: Interaction): Promise<void> {
    const { interactions, settings } = this.#bridge
    const seconds = settings.get().approvalSeconds
    this.#giveUpAfter(interaction, seconds, () => {
      this.#addParagraph(this.#texts.denied)
      const denial =
        interaction.kind === 'approval' ? interactions.decide(interaction, false) : interactions.dismiss(interaction)
      denial.catch(report)
    })
    const subject =
      interaction.kind === 'approval'
        ? asCode(await subjectOf(this.#bridge, interaction))
        : interaction.questions.map(({ detail, text }) => detail ?? text).join('\n\n')
    this.#addParagraph(this.#texts.needsApproval(subject, this.#panelUrl(), seconds))
  }

  #panelUrl(): string {
    return `${panelUrlOf(this.#bridge.settings.get(), rankedAddresses())}#/s/${this.#conversationId}`
  }

  #giveUpAfter(interaction: Interaction, seconds: number, giveUp: () => void): void {
    this.#deadlines.set(interaction, setTimeout(giveUp, seconds * 1000).unref())
  }
}

/** Indented, so that nothing in it can end the block. */
function asCode(text: string): string {
  return text.replace(/^/gm, '    ')
}
