import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { sessionsOf } from './sessions.ts'

export const COMPOSER_SERVICES = ['sessions', 'conversation', 'inputTriggers']

interface Chip {
  source: string
  ref: string
  offset: number
  length: number
}

interface Input {
  state: { getSnapshot(): { draft: string; draftRev: number; occurrences: readonly Chip[] } }
  setDraft(text: string): void
  insertReference(
    chip: { source: string; ref: string; label: string; clipboardText: string },
    at: { start: number; end: number; draftRev: number },
  ): boolean
}

/** The host's own message box. Everything goes in at its caret, and nothing in the draft is replaced. */
export class MainComposer {
  readonly focus = focusComposer
  readonly #ctx: Context
  readonly #source: string
  readonly #inputsWithChips = new Set<Input>()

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
        for (const input of this.#inputsWithChips) this.#expandChips(input)
        unregister()
      }
    })
  }

  /** A chip that shows `label` and is sent as `text`. The host turns it into that text when the page reloads. */
  insertChip(conversationId: string, label: string, text: string): void {
    const input = this.#inputOf(conversationId)
    const { draft, draftRev } = input.state.getSnapshot()
    const at = caretIn(input)
    const ref = draft.slice(0, at).trim() === '' || draft[at - 1] === '\n' ? text : `\n${text}`
    const chip = { source: this.#source, ref, label, clipboardText: ref }
    if (!input.insertReference(chip, { start: at, end: at, draftRev })) throw composerUnavailable()
    this.#inputsWithChips.add(input)
    focusAt(at + input.state.getSnapshot().draft.length - draft.length)
  }

  /** Inserts `text` as a paragraph of its own. */
  insertText(conversationId: string, text: string): void {
    const input = this.#inputOf(conversationId)
    const { draft } = input.state.getSnapshot()
    const at = caretIn(input)
    const [before, after] = [draft.slice(0, at), draft.slice(at)]
    const inserted = `${before.trim() && '\n\n'}${text}${after.trim() && '\n\n'}`
    input.setDraft(before + inserted + after)
    focusAt(at + inserted.length)
  }

  /** An approval or a question of the agent's takes its place. */
  get isShown(): boolean {
    return textarea()?.checkVisibility() ?? false
  }

  #inputOf(conversationId: string): Input {
    const scope = sessionsOf(this.#ctx).scope(conversationId)
    if (!scope) throw composerUnavailable()
    return (this.#ctx.get('conversation') as { input: { for(scope: Context): Input } }).input.for(scope)
  }

  /** The host refuses to send a draft with a chip whose source is gone. */
  #expandChips(input: Input): void {
    const ours = input.state.getSnapshot().occurrences.filter(({ source }) => source === this.#source)
    for (const { offset, length, ref } of ours.toReversed()) {
      const { draft } = input.state.getSnapshot()
      input.setDraft(draft.slice(0, offset) + ref + draft.slice(offset + length))
    }
  }
}

export function focusComposer(): void {
  textarea()?.focus()
}

function textarea(): HTMLTextAreaElement | null {
  return document.querySelector('[data-composer-seat] textarea')
}

/** A caret inside a chip moves behind it, since an edit there would break the chip. */
function caretIn(input: Input): number {
  const { draft, occurrences } = input.state.getSnapshot()
  const field = textarea()
  const caret = field?.value === draft ? field.selectionEnd : draft.length
  const chip = occurrences.find(({ offset, length }) => offset < caret && caret < offset + length)
  return chip ? chip.offset + chip.length : caret
}

/** Waits for the host to render the new draft. */
function focusAt(caret: number): void {
  requestAnimationFrame(() => {
    textarea()?.focus()
    textarea()?.setSelectionRange(caret, caret)
  })
}

function composerUnavailable(): CodedError {
  return new CodedError('composer-unavailable', 'The message box cannot be edited right now')
}
