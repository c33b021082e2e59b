import { readText, type ReadableText } from '../../ui/readable-text.ts'

export type MessageKind = 'user' | 'assistant' | 'thinking' | 'tool' | 'other'

/** One message on a page. A reply's thinking is a message of its own, so that unfolding it shifts no offsets. */
export interface ShownMessage {
  rowKey: string
  kind: MessageKind
  /** Absent for a row that the model never sees. */
  ref?: string
  element: Element
  read: () => ReadableText
}

const DECORATION = 'svg, summary, .sk-code-bar, .sk-copy'

/** For the element that holds a message of a host conversation. */
export function messageMarks(kind: MessageKind, ref: string | undefined): Record<string, string | undefined> {
  return { 'data-kind': kind, 'data-ref': ref }
}

/** The messages that our own transcript view shows inside `root`. */
export function messagesUnder(root: Element): ShownMessage[] {
  return [...root.querySelectorAll<HTMLElement>('[data-ref]')].map((element) => {
    const { kind, ref = '' } = element.dataset
    return { rowKey: ref, kind: kind as MessageKind, ref, element, read: () => readText(element, DECORATION) }
  })
}
