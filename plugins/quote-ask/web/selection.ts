import { indexesOf, sliceWhole, type Span } from '../../../kit/base/text.ts'
import { spanOf } from '../../../kit/ui/readable-text.ts'
import { CONTEXT_LENGTH, EXCERPT_LENGTH } from '../limits.ts'
import type { Passage } from '../protocol.ts'
import type { MainChat } from './main-chat.ts'

/** What is selected in the conversation on screen, one passage per message. */
export function selectedPassages(main: MainChat, conversationId: string): Passage[] {
  const selection = getSelection()
  if (!selection || selection.isCollapsed) return []
  const range = selection.getRangeAt(0)
  return main.messagesIn(conversationId, range).flatMap(({ rowKey, kind, ref, read }) => {
    const readable = read()
    const span = spanOf(readable, range)
    return span ? [{ rowKey, kind, ref, ...anchorIn(readable.text, span) }] : []
  })
}

/** A selection with what tells it from equal text elsewhere in its message. */
export function anchorIn(message: string, { start, end }: Span): Omit<Passage, 'rowKey' | 'kind' | 'ref'> {
  const text = message.slice(start, end)
  const before = sliceWhole(message, start - CONTEXT_LENGTH, start)
  const after = sliceWhole(message, end, end + CONTEXT_LENGTH)
  const occurrence = indexesOf(message, text).filter((index) => index < start).length
  const hasMore = before.length + text.length + after.length < Math.min(message.length, EXCERPT_LENGTH)
  return { text, start, before, after, occurrence, excerpt: hasMore ? excerptAround(message, start, end) : undefined }
}

function excerptAround(message: string, start: number, end: number): Passage['excerpt'] {
  const centred = Math.floor((start + end - EXCERPT_LENGTH) / 2)
  const from = Math.max(0, Math.min(centred, message.length - EXCERPT_LENGTH))
  const head = sliceWhole(message, from, start)
  return { start: start - head.length, text: head + sliceWhole(message, start, from + EXCERPT_LENGTH) }
}
