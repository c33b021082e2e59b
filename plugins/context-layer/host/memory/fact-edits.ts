import { COMMENT, keyOf, NEUTRAL_HEADING, parseFacts, type Fact } from './fact-file.ts'

/** Removes, replaces or appends, and leaves every other line as it is. */
export function editFacts(content: string, { added, removed }: { added?: string; removed?: string }): string {
  const facts = parseFacts(content)
  const sayingSo = (text: string | undefined): Fact[] => {
    const key = text && keyOf(text)
    return key ? facts.filter((fact) => keyOf(fact.text) === key) : []
  }
  const old = sayingSo(removed)
  const lineEnd = /\r\n?|\n/.exec(content)?.[0] ?? '\n'
  const fresh = sayingSo(added).some((fact) => !old.includes(fact)) ? undefined : added
  const replaced = old.find(({ lead }) => fresh?.startsWith(lead))
  const edited = old.reduceRight((text, fact) => {
    const indent = /^[ \t]*(?=[-*+•\d])/.exec(content.slice(fact.start, fact.end))?.[0] ?? ''
    const line = fact === replaced ? `${indent}- ${fresh?.slice(fact.lead.length) ?? ''}${lineEnd}` : ''
    return text.slice(0, fact.start) + amongComments(content, fact, line, lineEnd) + text.slice(fact.end)
  }, content)
  return fresh === undefined || replaced ? edited : append(edited, fresh, lineEnd)
}

/** A comment beside a fact may go on over other lines, so comments stay. */
function amongComments(content: string, { start, end }: Fact, line: string, lineEnd: string): string {
  const kept = [...content.matchAll(COMMENT)]
    .filter(({ 0: text, index }) => index < end && index + text.length > start)
    .map(({ 0: text, index }) => content.slice(Math.max(index, start), Math.min(index + text.length, end)))
    .map((part) => part.trimEnd() + lineEnd)
  return kept.toSpliced(kept[0]?.startsWith('<!--') ? 0 : 1, 0, line).join('')
}

function append(content: string, fact: string, lineEnd: string): string {
  const ended = /[^\r\n]$/.test(content) ? content + lineEnd : content
  const line = `- ${fact}${lineEnd}`
  const standsUnder = parseFacts(`${ended}- x`).at(-1)?.lead
  const heading = standsUnder ? `${lineEnd}## ${NEUTRAL_HEADING}${lineEnd}${lineEnd}` : ''
  // An arrow in the fact would close a comment that has been left open.
  const guard = fact.includes('-->') && ended.replace(COMMENT, '').includes('<!--') ? `<!-- -->${lineEnd}` : ''
  return ended + heading + guard + line
}
