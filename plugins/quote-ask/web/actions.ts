import { CodedError, toFailure } from '../../../kit/base/errors.ts'
import { Cell, type Observable } from '../../../kit/base/observable.ts'
import { oneLine } from '../../../kit/base/text.ts'
import { explainFailure } from '../../../kit/chat/web/messages.ts'
import { copyText } from '../../../kit/ui/clipboard.ts'
import { textsOf } from '../../../kit/ui/locale.ts'
import { uiMessages } from '../../../kit/ui/messages.ts'
import type { ToastMessage } from '../../../kit/ui/Toast.tsx'
import { otherLanguage } from '../../../kit/ui/translation.ts'
import { checkSelectionLength } from '../limits.ts'
import type { Passage } from '../protocol.ts'
import type { QuoteAskSettings } from '../settings.ts'
import { quotedText } from '../state.ts'
import type { MainChat } from './main-chat.ts'
import { quoteForMainChat } from './main-quote.ts'
import { quoteAskFailures, quoteAskMessages } from './messages.ts'
import type { TabEntry } from './pane-state.ts'
import type { Pane } from './pane.ts'
import { revealPassages } from './reveal.ts'
import { selectedPassages } from './selection.ts'
import type { Tab } from './tab.ts'

const CHIP_LABEL_LENGTH = 24

/** What the user can do with a selection or a side answer, in the conversation on screen. */
export class Actions {
  readonly pane: Pane
  readonly settings: Observable<Omit<QuoteAskSettings, 'enabled'>>
  readonly toast = new Cell<ToastMessage | undefined>(undefined)
  readonly #main: MainChat

  constructor(main: MainChat, pane: Pane, settings: Observable<Omit<QuoteAskSettings, 'enabled'>>) {
    this.#main = main
    this.pane = pane
    this.settings = settings
  }

  selection(): Passage[] {
    const conversationId = this.pane.conversationId.get()
    return conversationId ? selectedPassages(this.#main, conversationId) : []
  }

  /** Opens the side chat, with the passages as a quote if there are any. */
  ask(passages: Passage[] = []): void {
    this.#run((conversationId) => {
      checkSelectionLength(passages)
      const tab = this.pane.show(conversationId)
      if (passages.length > 0) tab.addQuote(passages)
    })
  }

  explain(passages: Passage[]): void {
    this.#askAtOnce(textsOf(quoteAskMessages).explainQuestion, passages)
  }

  translate(passages: Passage[]): void {
    const t = textsOf(quoteAskMessages)
    const target = this.settings.get().translateTo || t.languages[otherLanguage(quotedText(passages))]
    this.#askAtOnce(t.translateQuestion(target), passages)
  }

  addToConversation(passages: Passage[]): void {
    this.#run((conversationId) => {
      checkSelectionLength(passages)
      const label = `“${oneLine(quotedText(passages), CHIP_LABEL_LENGTH)}”`
      const text = quoteForMainChat(passages, textsOf(quoteAskMessages).quoteContext)
      this.#main.composer.insertChip(conversationId, label, text)
      this.#showDraft()
    })
  }

  copy(passages: Passage[]): void {
    const t = textsOf(uiMessages)
    this.#run(async () => {
      if (!(await copyText(quotedText(passages)))) throw new CodedError('not-copied', t.copyFailed)
      this.toast.set({ text: t.copied, tone: 'info' })
    })
  }

  showSource(passages: Passage[]): void {
    this.#run(async (conversationId) => {
      const revealed = await revealPassages(this.#main, conversationId, passages)
      if (!revealed) throw new CodedError('not-shown', textsOf(quoteAskMessages).sourceNotShown)
      this.#uncover('messages')
    })
  }

  sendToMainChat(answer: string): void {
    this.#run((conversationId) => {
      this.#main.composer.insertText(conversationId, answer)
      this.#showDraft()
    })
  }

  keep(tab: Tab, turnIndex: number): Promise<unknown> {
    return tab.keep(turnIndex, this.#main.open)
  }

  newChat(): void {
    this.#run((conversationId) => void this.pane.show(conversationId, () => false))
  }

  /** An ended side chat is shown too, since it has something to say. */
  toggle(): void {
    const { active, isShown } = this.pane
    if (isShown) this.hide()
    else if (active?.ended) this.pane.activate(active)
    else this.ask()
  }

  hide(): void {
    this.pane.hide()
    this.#main.composer.focus()
  }

  close(entry: TabEntry): void {
    void this.pane.close(entry)
    if (!this.pane.isShown) this.#main.composer.focus()
  }

  /** In a new tab if the active one is answering, or has a quote waiting for a question of the user's own. */
  #askAtOnce(question: string, passages: Passage[]): void {
    const isFree = (entry: TabEntry): boolean =>
      !entry.running &&
      !this.pane
        .tabFor(entry)
        .state.get()
        .quotes.some(({ status }) => status === 'pending')
    this.#run((conversationId) => {
      checkSelectionLength(passages)
      this.pane.show(conversationId, isFree).ask(question, passages)
    })
  }

  #showDraft(): void {
    this.#uncover('composer')
    if (!this.#main.composer.isShown) this.toast.set({ text: textsOf(quoteAskMessages).addedToDraft, tone: 'info' })
  }

  #uncover(part: 'messages' | 'composer'): void {
    if (this.#main.isCovered(part)) this.pane.hide()
  }

  /** Starts `action` at once, within the user's gesture, and shows what it throws. */
  #run(action: (conversationId: string) => void | Promise<void>): void {
    const conversationId = this.pane.conversationId.get()
    if (conversationId === undefined) return
    const start = async (): Promise<void> => action(conversationId)
    start().catch((error: unknown) => {
      this.toast.set({ text: explainFailure(toFailure(error), textsOf(quoteAskFailures)), tone: 'error' })
    })
  }
}
