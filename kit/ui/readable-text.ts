import type { Span } from '../base/text.ts'

/** A piece of the text and the node that it came from. A formula is one piece, taken whole or not at all. */
interface Run extends Span {
  node: Node
}

/** The text of an element as a reader would copy it, with the way back to its nodes. */
export interface ReadableText {
  text: string
  runs: Run[]
}

const PARAGRAPHS = 'p, h1, h2, h3, h4, h5, h6, pre, table, blockquote'
const FORMULAS = '.katex, math'
/** From weakest to strongest. Where several boundaries meet, the strongest one stands. */
const GAPS = ['', '\n', '\n\n']

/** Formulas become their TeX, table cells are parted by tabs, and whatever matches `skip` is left out. */
export function readText(root: Element, skip: string): ReadableText {
  const runs: Run[] = []
  let text = ''
  let gap = ''

  const pad = (content: string): void => {
    text += (text === '' ? '' : gap) + content
    gap = ''
  }
  const write = (node: Node, content: string): void => {
    pad(content)
    runs.push({ node, start: text.length - content.length, end: text.length })
  }
  const part = (boundary: string): void => {
    if (GAPS.indexOf(boundary) > GAPS.indexOf(gap)) gap = boundary
  }
  const visit = (element: Element): void => {
    const { display, whiteSpace } = getComputedStyle(element)
    if (display === 'none') return
    const tex = element.matches(FORMULAS) ? texOf(element) : undefined
    if (tex !== undefined) return write(element, tex)
    if (element.matches('br')) return write(element, '\n')
    const boundary = boundaryOf(element, display)
    part(boundary)
    // Empty cells and blank lines of output have no text, but they hold a place.
    if (element.matches('tr > :not(:first-child)')) pad('\t')
    if (boundary === '\n' && whiteSpace === 'pre' && !element.hasChildNodes()) pad('')
    for (const child of element.childNodes) {
      if (child instanceof Element && !child.matches(skip)) visit(child)
      if (!(child instanceof Text)) continue
      const atLineStart = gap !== '' || text === '' || text.endsWith('\n')
      const isIndentation = atLineStart && child.data.trim() === '' && !/^(pre|break)/.test(whiteSpace)
      if (!isIndentation) write(child, child.data)
    }
    part(boundary)
  }

  visit(root)
  return { text, runs }
}

/** The part of the text that `range` covers, without blank ends. Undefined when it covers none. */
export function spanOf({ text, runs }: ReadableText, range: Range): Span | undefined {
  const covered = runs.flatMap(({ node, start, end }) => {
    if (!range.intersectsNode(node) || (node instanceof Element && !reachesInto(range, node))) return []
    const from = node instanceof Text && node === range.startContainer ? start + range.startOffset : start
    const to = node instanceof Text && node === range.endContainer ? start + range.endOffset : end
    return from < to ? [{ start: from, end: to }] : []
  })
  const start = covered[0]?.start ?? 0
  const selected = text.slice(start, covered.at(-1)?.end ?? 0).trimEnd()
  if (selected === '') return undefined
  // Several lines of code keep the indentation of the first.
  const blank = selected.trim().includes('\n') ? /^\s*\n|^/ : /^\s*/
  return { start: start + (blank.exec(selected)?.[0].length ?? 0), end: start + selected.length }
}

export function rangeOf({ runs }: ReadableText, { start, end }: Span): Range | undefined {
  const first = runs.find((run) => run.end > start)
  const last = runs.findLast((run) => run.start < end)
  if (!first || !last) return undefined
  const range = new Range()
  if (first.node instanceof Text) range.setStart(first.node, Math.max(0, start - first.start))
  else range.setStartBefore(first.node)
  if (last.node instanceof Text) range.setEnd(last.node, Math.min(last.end, end) - last.start)
  else range.setEndAfter(last.node)
  return range
}

/** A triple click ends its selection at the very start of what follows, which is not to take that in. */
function reachesInto(range: Range, element: Element): boolean {
  const endsAtAStart = range.endOffset === 0 && !element.contains(range.startContainer)
  return !(endsAtAStart && element.contains(range.endContainer))
}

function texOf(formula: Element): string | undefined {
  const tex = formula.querySelector('annotation[encoding="application/x-tex"]')?.textContent.trim()
  const isDisplayed = formula.matches('[display="block"]') || formula.querySelector('[display="block"]') !== null
  return tex && (isDisplayed ? `$$${tex}$$` : `$${tex}$`)
}

function boundaryOf(element: Element, display: string): string {
  if (element.matches('td, th')) return ''
  if (element.matches(PARAGRAPHS)) return '\n\n'
  return display === '' || display === 'contents' || display.startsWith('inline') ? '' : '\n'
}
