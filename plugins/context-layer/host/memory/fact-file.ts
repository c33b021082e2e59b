// A file of facts is Markdown. Each list item is one, and so is any other line that is not a heading or a comment.

export interface Fact {
  text: string
  /** Half-open offsets of its lines in the file, with the last line end. */
  start: number
  end: number
}

const COMMENT = /<!--(?:(?!<!--)[^])*?-->/g
const BULLET = /^\s*(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)/
const NO_FACT = /^\s*(?:#{1,6}(?:\s|$)|```|([-*_=])\1{2,}\s*$)/

export function parseFacts(content: string): Fact[] {
  // Blanked and not cut, so that the offsets hold.
  const visible = content.replace(COMMENT, (comment) => comment.replace(/[^\r\n]/g, ' '))
  const facts: Fact[] = []
  let item: Fact | undefined
  for (const { 0: line, index: start } of visible.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)) {
    const end = start + line.length
    const bullet = BULLET.exec(line)?.[0]
    const text = NO_FACT.test(line) ? '' : line.slice(bullet?.length).trim()
    if (text !== '' && item && bullet === undefined && /^\s/.test(line)) {
      item.text += ` ${text}`
      item.end = end
      continue
    }
    const fact = text === '' ? undefined : { text, start, end }
    if (fact) facts.push(fact)
    item = bullet === undefined ? undefined : fact
  }
  return facts
}

/** The text as one list item will give it back. */
export function asFact(text: string): string {
  const line = text.toWellFormed().replace(/\s+/g, ' ').trim().replace(BULLET, '')
  return line.replaceAll('<!--', '<! --').replaceAll('-->', '-- >')
}

/** Two facts with the same key say the same. */
export function keyOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[.。]$/, '')
}

/** Removes, replaces or appends, and leaves every other line as it is. */
export function editFacts(content: string, { added, removed }: { added?: string; removed?: string }): string {
  const facts = parseFacts(content)
  const sayingSo = (text: string | undefined): Fact[] => {
    const key = text && keyOf(text)
    return key ? facts.filter((fact) => keyOf(fact.text) === key) : []
  }
  const old = sayingSo(removed)
  const lineEnd = /\r\n?|\n/.exec(content)?.[0] ?? '\n'
  const line = added === undefined || sayingSo(added).some((fact) => !old.includes(fact)) ? '' : `- ${added}${lineEnd}`
  if (old.length === 0) return content + (line && /[^\r\n]$/.test(content) ? lineEnd : '') + line
  // A comment beside a fact may go on over other lines, so comments stay.
  const comments = [...content.matchAll(COMMENT)].map(({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
  }))
  return old.reduceRight((edited, { start, end }, index) => {
    const kept = comments
      .filter((comment) => comment.start < end && comment.end > start)
      .map((comment) => content.slice(Math.max(comment.start, start), Math.min(comment.end, end)).trimEnd() + lineEnd)
    const [before, after] = kept[0]?.startsWith('<!--') ? [[], kept] : [kept.slice(0, 1), kept.slice(1)]
    return [edited.slice(0, start), ...before, index === 0 ? line : '', ...after, edited.slice(end)].join('')
  }, content)
}
