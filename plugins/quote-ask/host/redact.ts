import { tryParseJson } from '../../../kit/base/json.ts'
import type { Span } from '../../../kit/base/text.ts'
import { refOfPart, withParts, type Message, type Part } from '../../../kit/dsh/node/messages.ts'
import type { Passage } from '../protocol.ts'
import type { Quote } from '../state.ts'
import { locatorFor } from './locate.ts'

export const REMOVED_MARK = '[quote removed]'

export function removedPassages(quotes: Quote[]): Passage[] {
  return quotes.flatMap((quote) => (quote.status === 'removed' ? quote.passages : []))
}

/** Replaces each passage with a mark. Messages without one keep their identity. */
export function redact(messages: Message[], passages: Passage[]): Message[] {
  if (passages.length === 0) return messages
  const rows = new Map<string, Passage[]>()
  for (const passage of passages) {
    if (passage.ref) append(rows, rowOf(passage.ref, passage.kind === 'thinking'), passage)
  }

  // A row of the page can span several texts: the strings of a tool call's arguments, then its output.
  const textsByRow = new Map<string, string[]>()
  mapRowTexts(messages, rows, (row, text) => {
    append(textsByRow, row, text)
    return text
  })
  const masked = new Map([...textsByRow].map(([row, texts]) => [row, maskTexts(texts, rows.get(row) ?? []).values()]))
  return mapRowTexts(messages, rows, (row, text) => masked.get(row)?.next().value ?? text)
}

/** Replaces spans, which may overlap each other or lie partly or wholly outside the text. */
export function maskSpans(text: string, spans: Span[]): string {
  let result = ''
  let copiedTo = 0
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= copiedTo || start >= text.length) continue
    if (start >= copiedTo || result === '') result += text.slice(copiedTo, Math.max(0, start)) + REMOVED_MARK
    copiedTo = end
  }
  return result + text.slice(copiedTo)
}

function maskTexts(texts: string[], passages: Passage[]): string[] {
  const source = texts.join('\n')
  const locate = locatorFor(source)
  // The user has been told that the quote is hidden, so a passage that cannot be found takes its message with it.
  const spans = passages.map((passage) => locate(passage) ?? { start: 0, end: source.length })
  let offset = 0
  return texts.map((text) => {
    const shifted = spans.map(({ start, end }) => ({ start: start - offset, end: end - offset }))
    offset += text.length + 1
    return text === '' ? text : maskSpans(text, shifted)
  })
}

function mapRowTexts(
  messages: Message[],
  rows: ReadonlyMap<string, unknown>,
  change: (row: string, text: string) => string,
): Message[] {
  return messages.map((message) => {
    const parts = message.parts.map((part) => {
      const row = rowOf(refOfPart(message, part) ?? '', part.type === 'thinking')
      return rows.has(row) ? mapTexts(part, (text) => change(row, text)) : part
    })
    return withParts(message, parts)
  })
}

function mapTexts(part: Part, change: (text: string) => string): Part {
  if (part.type === 'media') return part
  if (part.type !== 'tool-call') return { ...part, text: change(part.text) }
  const input = tryParseJson(part.input)
  if (input === undefined) return { ...part, input: change(part.input) }
  // Only strings change, so that the arguments stay JSON.
  const changed = JSON.stringify(input, (_key, value: unknown) => (typeof value === 'string' ? change(value) : value))
  return changed === JSON.stringify(input) ? part : { ...part, input: changed }
}

function rowOf(ref: string, isThinking: boolean): string {
  return isThinking ? `${ref} thinking` : ref
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key) ?? []
  list.push(value)
  lists.set(key, list)
}
