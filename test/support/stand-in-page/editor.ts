// The rich-text message box. Under packages/client/ui-conversation/src/client/input/:
// facade.ts at eaefd91a, eb0a43c7 and e43a8561, editor/projection.ts at 1fdd6126, editor/runtime.ts at e43a8561.

interface Span {
  start: number
  end: number
}

type GuardedSpan = Span & { draftRev: number }

/** One without a source is a command or a quote of the host's own, which `occurrences` leaves out. */
export interface Chip {
  source?: string
  ref?: string
  clipboardText: string
}

export class Editor {
  /** One item for each position: a character or a chip. */
  items: (string | Chip)[] = []
  selection: Span | undefined
  isSending = false
  root: HTMLElement | null = null
  readonly actions: { insertText?: (text: string, span: GuardedSpan) => boolean } = {}
  #revision = 0

  constructor({ guardsInsertions }: { guardsInsertions: boolean }) {
    if (guardsInsertions) this.actions.insertText = (text, span) => !this.isSending && this.insertText(text, span)
  }

  readonly editor = { getRootElement: (): HTMLElement | null => this.root, focus: (): void => undefined }

  readonly state = {
    getSnapshot: (): object => ({
      draft: this.draft,
      draftRev: this.#revision,
      occurrences: this.items.flatMap((item, at) =>
        typeof item === 'string' || !item.source
          ? []
          : [{ ...item, offset: textOf(this.items.slice(0, at)).length, length: item.clipboardText.length }],
      ),
    }),
  }

  get draft(): string {
    return textOf(this.items)
  }

  get projection(): { detectText: string } {
    return { detectText: this.items.map((item) => (typeof item === 'string' ? item : '\uFFFC')).join('') }
  }

  caretSpan(): Span {
    return this.selection ?? { start: this.items.length, end: this.items.length }
  }

  /** Every chip is lost, unless the text is the same, when nothing happens. */
  setDraft(text: string): void {
    if (text === this.draft) return
    this.#replace({ start: 0, end: this.items.length, draftRev: this.#revision }, text.split(''))
  }

  insertText(text: string, span: GuardedSpan): boolean {
    return this.#replace(span, text.split(''))
  }

  insertReference(chip: Chip, span: GuardedSpan): boolean {
    return !this.isSending && this.#replace(span, this.items[span.end] === ' ' ? [chip] : [chip, ' '])
  }

  #replace({ start, end, draftRev }: GuardedSpan, items: Editor['items']): boolean {
    if (draftRev !== this.#revision || end > this.items.length) return false
    this.items.splice(start, end - start, ...items)
    this.selection = { start: start + items.length, end: start + items.length }
    this.#revision++
    return true
  }
}

function textOf(items: Editor['items']): string {
  return items.map((item) => (typeof item === 'string' ? item : item.clipboardText)).join('')
}
