import { sliceWhole } from '../../../kit/base/text.ts'
import type { Passage } from '../protocol.ts'

/** The user sees this text in their own message, so it carries far less context than a side chat's quote. */
const CONTEXT_LENGTH = 40

/** A quote as Markdown for a main message. Text that its message has more than once also says which one is meant. */
export function quoteForMainChat(passages: Passage[], describeContext: (context: string) => string): string {
  const paragraphs = passages.map((passage) => {
    const { text, before, after, occurrence } = passage
    const isAmbiguous = occurrence > 0 || (passage.excerpt?.text ?? before + text + after).split(text).length > 2
    if (!isAmbiguous || text.includes('\n')) return text
    const marked = `${sliceWhole(before, before.length - CONTEXT_LENGTH)}«${text}»${sliceWhole(after, 0, CONTEXT_LENGTH)}`
    return `${text}\n${describeContext(`…${marked.replace(/\s+/g, ' ')}…`)}`
  })
  return `${paragraphs.join('\n\n').replace(/^/gm, '> ')}\n\n`
}
