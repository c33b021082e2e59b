import type { Dispose } from '../base/observable.ts'
import { indexesOf } from '../base/text.ts'

/** How much of the text before a selection is kept, to tell it from equal text nearby. */
const LEAD_LENGTH = 16

/** One end of a selection, by its place in a container's text, which outlives the container's nodes. */
interface Point {
  container: Element
  offset: number
}

interface Held {
  start: Point
  end: Point
  isBackward: boolean
  text: string
  lead: string
}

/**
 * Keeps a selection in place while text streams into elements that match `containers`.
 * React replaces the content of a growing text node, and the browser then drops any selection in it.
 */
export function holdSelectionSteady(containers: string): Dispose {
  let held: Held | undefined
  // Observers run before the browser reports the lost selection, so `held` is still the user's.
  const observer = new MutationObserver(() => {
    const now = currentSelection(containers)
    if (held && (now?.text !== held.text || now.lead !== held.lead)) restore(held)
  })
  const remember = (): void => {
    observer.disconnect()
    held = currentSelection(containers)
    for (const { container } of held ? [held.start, held.end] : []) {
      observer.observe(container, { subtree: true, childList: true, characterData: true })
    }
  }
  document.addEventListener('selectionchange', remember)
  return () => {
    document.removeEventListener('selectionchange', remember)
    observer.disconnect()
  }
}

function currentSelection(containers: string): Held | undefined {
  const selection = getSelection()
  if (!selection || selection.rangeCount === 0) return undefined
  const range = selection.getRangeAt(0)
  const start = pointOf(range.startContainer, range.startOffset, containers)
  const end = pointOf(range.endContainer, range.endOffset, containers)
  if (!start || !end) return undefined
  const isBackward = selection.anchorNode !== range.startContainer || selection.anchorOffset !== range.startOffset
  const lead = start.container.textContent.slice(0, start.offset).slice(-LEAD_LENGTH)
  return { start, end, isBackward, text: range.toString(), lead }
}

function restore(held: Held): void {
  const shift = held.start.container === held.end.container && held.text !== '' ? shiftOf(held) : 0
  if (shift === undefined) return
  const start = positionOf(held.start.container, held.start.offset + shift)
  const end = positionOf(held.end.container, held.end.offset + shift)
  if (!start || !end) return
  const range = new Range()
  range.setStart(...start)
  range.setEnd(...end)
  // Across containers the text may have moved unseen, and a wrong selection would make a wrong quote.
  if (range.toString() !== held.text) return
  if (held.isBackward) getSelection()?.setBaseAndExtent(...end, ...start)
  else getSelection()?.setBaseAndExtent(...start, ...end)
}

/** How far the selected text has moved. When a reply ends, labels change and TeX turns into formulas before it. */
function shiftOf({ start, text, lead }: Held): number | undefined {
  const all = start.container.textContent
  const withLead = indexesOf(all, lead + text).map((index) => index + lead.length)
  const shifts = (withLead.length > 0 ? withLead : indexesOf(all, text)).map((index) => index - start.offset)
  return shifts.sort((a, b) => Math.abs(a) - Math.abs(b))[0]
}

function pointOf(node: Node, offset: number, containers: string): Point | undefined {
  const container = (node instanceof Element ? node : node.parentElement)?.closest(containers)
  if (!container) return undefined
  const before = new Range()
  before.setStart(container, 0)
  before.setEnd(node, offset)
  return { container, offset: before.toString().length }
}

function positionOf(container: Element, offset: number): [Node, number] | undefined {
  const texts = document.createTreeWalker(container, NodeFilter.SHOW_TEXT)
  let remaining = offset
  for (let node = texts.nextNode(); node instanceof Text; node = texts.nextNode()) {
    if (remaining <= node.length) return [node, remaining]
    remaining -= node.length
  }
  return undefined
}
