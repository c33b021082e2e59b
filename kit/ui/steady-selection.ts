import type { Dispose } from '../base/observable.ts'

/** One end of a selection, by its place in a container's text, which outlives the container's nodes. */
interface Point {
  container: Element
  offset: number
}

interface Held {
  anchor: Point
  focus: Point
  text: string
}

/**
 * Keeps a selection in place while text streams into elements that match `containers`.
 * React replaces the content of a growing text node, and the browser then drops any selection in it.
 */
export function holdSelectionSteady(containers: string): Dispose {
  let held: Held | undefined

  const isAt = (selection: Selection, { anchor, text }: Held): boolean =>
    textOf(selection) === text &&
    pointOf(selection.anchorNode, selection.anchorOffset, containers)?.offset === anchor.offset

  const restore = (): void => {
    const selection = getSelection()
    if (!held || !selection || isAt(selection, held)) return
    const anchor = positionOf(held.anchor)
    const focus = positionOf(held.focus)
    if (!anchor || !focus) return
    selection.setBaseAndExtent(...anchor, ...focus)
    // The text before it has changed too, as when TeX turns into a formula. No selection is better than a wrong one.
    if (textOf(selection) !== held.text) selection.removeAllRanges()
  }
  // Observers run before the browser reports the lost selection, so `held` is still the user's.
  const observer = new MutationObserver(restore)

  const remember = (): void => {
    observer.disconnect()
    const selection = getSelection()
    const anchor = selection && pointOf(selection.anchorNode, selection.anchorOffset, containers)
    const focus = selection && pointOf(selection.focusNode, selection.focusOffset, containers)
    held = selection && anchor && focus ? { anchor, focus, text: textOf(selection) } : undefined
    for (const point of held ? [held.anchor, held.focus] : []) {
      observer.observe(point.container, { subtree: true, childList: true, characterData: true })
    }
  }

  document.addEventListener('selectionchange', remember)
  return () => {
    document.removeEventListener('selectionchange', remember)
    observer.disconnect()
  }
}

function textOf(selection: Selection): string {
  return selection.rangeCount > 0 ? selection.getRangeAt(0).toString() : ''
}

function pointOf(node: Node | null, offset: number, containers: string): Point | undefined {
  const container = (node instanceof Element ? node : node?.parentElement)?.closest(containers)
  if (!node || !container) return undefined
  const before = new Range()
  before.setStart(container, 0)
  before.setEnd(node, offset)
  return { container, offset: before.toString().length }
}

function positionOf({ container, offset }: Point): [Node, number] | undefined {
  const texts = document.createTreeWalker(container, NodeFilter.SHOW_TEXT)
  let remaining = offset
  for (let node = texts.nextNode(); node instanceof Text; node = texts.nextNode()) {
    if (remaining <= node.length) return [node, remaining]
    remaining -= node.length
  }
  return undefined
}
