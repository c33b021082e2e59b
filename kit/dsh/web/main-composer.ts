import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { fieldOnPage, messageBoxOf, type MessageBox } from './message-box.ts'
import { currentConversation } from './sessions.ts'

export const COMPOSER_SERVICES = ['sessions', 'conversation', 'inputTriggers']

/** The host's own message box. Everything goes in at its caret, and nothing in the draft is replaced. */
export class MainComposer {
  readonly #ctx: Context
  readonly #source: string
  /** By conversation. */
  readonly #boxesWithChips = new Map<string, MessageBox>()

  constructor(ctx: Context, source: string) {
    this.#ctx = ctx
    this.#source = source
    const triggers = ctx.get('inputTriggers') as { registerSource(source: object): () => void }
    // A chip's `ref` is its whole text, so it needs no state of ours. The source offers nothing in the @ menu.
    const codec = { clipboardText: (ref: string) => ref, serialize: (ref: string) => Promise.resolve(ref) }
    const chips = { trigger: '@', name: source, showGroupTitle: false, codec }
    ctx.effect(() => {
      const unregister = triggers.registerSource({
        ...chips,
        candidates: () => Promise.resolve([]),
        onPick: () => undefined,
      })
      return () => {
        for (const box of this.#boxesWithChips.values()) this.#expandChips(box)
        unregister()
      }
    })
  }

  readonly focus = (): void => {
    const conversationId = currentConversation(this.#ctx).get()
    if (conversationId !== undefined) messageBoxOf(this.#ctx, conversationId)?.focus()
  }

  /** A chip that shows `label` and is sent as `text`. */
  insertChip(conversationId: string, label: string, text: string): void {
    this.#insert(conversationId, (box, before, _, at) => {
      const ref = before.trim() === '' || before.endsWith('\n') ? text : `\n${text}`
      const { draftRev } = box.input.state.getSnapshot()
      this.#boxesWithChips.set(conversationId, box)
      const chip = { source: this.#source, ref, label, clipboardText: ref }
      return box.input.insertReference(chip, { start: at, end: at, draftRev })
    })
  }

  /** Inserts `text` as a paragraph of its own. */
  insertText(conversationId: string, text: string): void {
    this.#insert(conversationId, (box, before, after, at) =>
      box.replace({ start: at, end: at }, `${before.trim() && '\n\n'}${text}${after.trim() && '\n\n'}`),
    )
  }

  /** An approval or a question of the agent's takes its place. */
  get isShown(): boolean {
    return fieldOnPage()?.checkVisibility() ?? false
  }

  #insert(conversationId: string, edit: (box: MessageBox, before: string, after: string, at: number) => boolean): void {
    const box = messageBoxOf(this.#ctx, conversationId)
    const [text, at] = [box?.text() ?? '', box?.caret() ?? 0]
    if (!box || !edit(box, text.slice(0, at), text.slice(at), at)) {
      throw new CodedError('composer-unavailable', 'The message box cannot be edited right now')
    }
    const end = at + box.text().length - text.length
    // By then the host has drawn the new draft.
    requestAnimationFrame(() => box.focus(end))
  }

  /** The host refuses to send a draft with a chip whose source is gone. */
  #expandChips(box: MessageBox): void {
    const { draft, occurrences } = box.input.state.getSnapshot()
    const spans = box.chipSpans()
    for (const [index, { source, ref }] of [...occurrences.entries()].toReversed()) {
      if (source !== this.#source) continue
      const span = spans?.[index]
      if (span) {
        box.replace(span, ref)
        continue
      }
      // The whole draft as text, then. The editor would ignore a draft that reads the same as its own.
      box.input.setDraft('')
      box.input.setDraft(draft)
      return
    }
  }
}
