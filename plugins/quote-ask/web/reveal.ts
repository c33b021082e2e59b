import { indexesOf } from '../../../kit/base/text.ts'
import type { ShownMessage } from '../../../kit/chat/web/shown-messages.ts'
import { rangeOf } from '../../../kit/ui/readable-text.ts'
import type { Passage } from '../protocol.ts'
import type { MainChat } from './main-chat.ts'

/** Styled in quote-ask.css. A highlight leaves the host's elements as they are. */
const HIGHLIGHT = 'sk-quote'
const HIGHLIGHT_MS = 3000

/** Scrolls to a quote's source and highlights it for a moment. Resolves to false if the page does not have it. */
export async function revealPassages(main: MainChat, conversationId: string, passages: Passage[]): Promise<boolean> {
  const found: { element: Element; range: Range }[] = []
  for (const passage of passages) {
    const messages = await main.loadRow(conversationId, passage.rowKey)
    const message = messages.find(({ kind }) => kind === passage.kind)
    if (message) found.push({ element: message.element, range: rangeIn(message, passage) })
  }
  if (!found[0]) return false
  main.scrollTo(found[0].element, found[0].range)
  const highlight = new Highlight(...found.map(({ range }) => range))
  CSS.highlights.set(HIGHLIGHT, highlight)
  setTimeout(() => {
    if (CSS.highlights.get(HIGHLIGHT) === highlight) CSS.highlights.delete(HIGHLIGHT)
  }, HIGHLIGHT_MS)
  return true
}

/** The whole message, if the text is not on show, as in a tool card that has been folded since. */
function rangeIn({ element, read }: ShownMessage, { text, start, occurrence }: Passage): Range {
  const readable = read()
  const at = readable.text.startsWith(text, start) ? start : indexesOf(readable.text, text)[occurrence]
  const exact = at === undefined ? undefined : rangeOf(readable, { start: at, end: at + text.length })
  if (exact) return exact
  const whole = new Range()
  whole.selectNodeContents(element)
  return whole
}
