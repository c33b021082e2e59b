// The host's message box is a textarea, or on newer hosts a rich-text editor. For kit/dsh only.
import type { Context } from '../context.ts'
import { sessionsOf } from './sessions.ts'

/** What a chip is in the editor's positions, however long its text. */
const CHIP = '\uFFFC'

interface Span {
  start: number
  end: number
}

interface Chip {
  source: string
  ref: string
  offset: number
  length: number
}

type Edit = (text: string, at: Span & { draftRev: number }) => boolean

interface Input {
  state: { getSnapshot(): { draft: string; draftRev: number; occurrences: readonly Chip[] } }
  /** Where it exists, this `insertText` also refuses a draft that is being sent. */
  actions: { insertText?: Edit }
  insertText: Edit
  setDraft(text: string): void
  insertReference(
    chip: { source: string; ref: string; label: string; clipboardText: string },
    at: Span & { draftRev: number },
  ): boolean
}

interface EditorInput extends Input {
  editor: { getRootElement(): HTMLElement | null; focus(): void }
  caretSpan(): Span
  projection?: { detectText: string }
}

export interface MessageBox {
  input: Input
  /** The draft, in the positions that edits take. */
  text(): string
  caret(): number
  /** Where each of the draft's chips is. Undefined if that cannot be told. */
  chipSpans(): Span[] | undefined
  replace(span: Span, text: string): boolean
  /** After an edit, `caret` is where that ended. */
  focus(caret?: number): void
}

export function messageBoxOf(ctx: Context, conversationId: string): MessageBox | undefined {
  const scope = sessionsOf(ctx).scope(conversationId)
  const conversation = ctx.get('conversation') as { input: { for(scope: Context): Input | EditorInput } } | undefined
  const input = scope && conversation?.input.for(scope)
  if (!input) return undefined
  const replace = (span: Span, text: string): boolean => {
    const at = { ...span, draftRev: input.state.getSnapshot().draftRev }
    return input.actions.insertText?.(text, at) ?? input.insertText(text, at)
  }
  return { input, replace, ...('editor' in input ? inEditor(input) : inTextarea(input)) }
}

/** That of the main conversation, which comes before any in the sidebar. */
export function fieldOnPage(): HTMLElement | null {
  const seat = document.querySelector('[data-composer-seat]')
  return seat?.querySelector('[data-input-scroll] [contenteditable]') ?? seat?.querySelector('textarea') ?? null
}

function inEditor(input: EditorInput): Omit<MessageBox, 'input' | 'replace'> {
  const text = (): string => input.projection?.detectText ?? input.state.getSnapshot().draft
  return {
    text,
    caret: () => input.caretSpan().end,
    chipSpans: () => {
      const spans = [...text().matchAll(new RegExp(CHIP, 'g'))].map(({ index }) => ({ start: index, end: index + 1 }))
      // The host's own commands and quotes look the same there, and are not listed.
      return spans.length === input.state.getSnapshot().occurrences.length ? spans : undefined
    },
    focus: () => {
      // The element alone would put the caret at the start.
      input.editor.getRootElement()?.focus({ preventScroll: true })
      input.editor.focus()
    },
  }
}

function inTextarea(input: Input): Omit<MessageBox, 'input' | 'replace'> {
  const textarea = (): HTMLTextAreaElement | null => fieldOnPage() as HTMLTextAreaElement | null
  const text = (): string => input.state.getSnapshot().draft
  const chipSpans = (): Span[] =>
    input.state.getSnapshot().occurrences.map(({ offset, length }) => ({ start: offset, end: offset + length }))
  return {
    text,
    chipSpans,
    caret: () => {
      const field = textarea()
      const caret = field?.value === text() ? field.selectionEnd : text().length
      // An edit inside a chip would break it.
      return chipSpans().find(({ start, end }) => start < caret && caret < end)?.end ?? caret
    },
    focus: (caret) => {
      textarea()?.focus()
      if (caret !== undefined) textarea()?.setSelectionRange(caret, caret)
    },
  }
}
