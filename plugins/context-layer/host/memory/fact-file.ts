// A file of facts is Markdown. Each list item is one, and so is each other sentence. A fact is read with what it stands
// under, since "yarn" below "Never use" is not the fact "yarn".
export interface Fact {
  text: string
  /** The start of `text` that comes from its headings and parent items. */
  lead: string
  /** Half-open offsets of its lines in the file, with the last line end. */
  start: number
  end: number
}

interface Block extends Omit<Fact, 'lead'> {
  kind: 'heading' | 'item' | 'prose'
  /** A block stands under the nearest earlier one of a lower rank. */
  rank: number
}

/** New facts go under this heading where the file ends under another. It says nothing about them. */
export const NEUTRAL_HEADING = 'Remembered'
export const COMMENT = /<!--(?:(?!<!--)[^])*?-->/g
const FRONT_MATTER = /^---\r?\n(?:\w+:.*\r?\n)+---(?=\r?\n)/
const BULLET = /^\s*(?:[-*+•]|\d{1,9}[.)])(?:\s+|$)/
const HEADING = /^\s*(#{1,6})(?:\s+|$)/
const NO_TEXT = /^\s*(?:```|([-*_=])\1{2,}\s*$|\|[-:| ]+$)/
const PROSE_RANK = 7

function blocksOf(content: string): Block[] {
  // Blanked and not cut, so that the offsets hold.
  const blank = (hidden: string): string => hidden.replace(/[^\r\n]/g, ' ')
  const visible = content.replace(FRONT_MATTER, blank).replace(COMMENT, blank)
  const blocks: Block[] = []
  for (const { 0: line, index: start } of visible.matchAll(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)) {
    const [heading, bullet] = [HEADING.exec(line), BULLET.exec(line)]
    const text = NO_TEXT.test(line.trimEnd()) ? '' : line.slice((heading ?? bullet)?.[0].length).trim()
    if (text === '') continue
    const place = { text, start, end: start + line.length }
    const last = blocks.at(-1)
    const goesOn = last?.kind === 'item' ? /^\s/.test(line) : last?.kind === 'prose' && !/[.!?|。！？]$/.test(last.text)
    if (heading) blocks.push({ ...place, kind: 'heading', rank: heading[1]?.length ?? 1 })
    else if (bullet) blocks.push({ ...place, kind: 'item', rank: PROSE_RANK + 1 + Math.floor(indentOf(line) / 2) })
    else if (goesOn && last?.end === start) Object.assign(last, { text: `${last.text} ${text}`, end: place.end })
    else blocks.push({ ...place, kind: 'prose', rank: PROSE_RANK })
  }
  // A first heading of the top level is the file's title.
  return blocks[0]?.rank === 1 ? blocks.slice(1) : blocks
}

function indentOf(line: string): number {
  return line.replaceAll('\t', '  ').search(/\S/)
}

export function parseFacts(content: string): Fact[] {
  const facts: Fact[] = []
  let above: Block[] = []
  for (const block of blocksOf(content)) {
    const { kind, rank, text, start, end } = block
    above = kind === 'heading' && text === NEUTRAL_HEADING ? [] : above.filter((other) => other.rank < rank)
    // What leads into this block is told with it, and is no fact of its own.
    if (facts.at(-1)?.start === above.at(-1)?.start) facts.pop()
    const lead = above.map((other) => `${other.text.replace(/[:：]$/, '')}: `).join('')
    if (kind !== 'heading') facts.push({ text: lead + text, lead, start, end })
    if (kind === 'heading' ? text !== NEUTRAL_HEADING : kind === 'item' || /[:：]$/.test(text)) above.push(block)
  }
  return facts
}

/** The text as one list item will give it back. */
export function asFact(text: string): string {
  return text.toWellFormed().replace(/\s+/g, ' ').trim().replace(BULLET, '').replaceAll('<!--', '<! --')
}

/** Two facts with the same key say the same. */
export function keyOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[.。]$/, '')
}
