import { shorten } from '../../../../kit/base/text.ts'
import type { MemoryScope } from '../../state.ts'

/** For both scopes together, in bytes of UTF-8. */
export const INDEX_BYTES = 2048
const MAX_SHOWN_LENGTH = 280

const HEADINGS: Record<MemoryScope, string> = {
  user: 'Remembered about the user:',
  project: 'Remembered about this project:',
}
const MORE = '(There are older facts. Use recall to search them.)'

export const indexLine = (fact: string): string => `- ${shorten(fact, MAX_SHOWN_LENGTH)}`

/** The newest facts that fit. Each scope has half the room, and whatever the other leaves of its half. */
export function indexOf(scope: MemoryScope, facts: string[], otherScopes: string[]): string {
  const others = fit(scope === 'user' ? 'project' : 'user', otherScopes, INDEX_BYTES / 2)
  return fit(scope, facts, INDEX_BYTES - (others.isWhole ? Buffer.byteLength(others.text) : INDEX_BYTES / 2)).text
}

function fit(scope: MemoryScope, facts: string[], bytes: number): { text: string; isWhole: boolean } {
  const lines: string[] = []
  let left = bytes - Buffer.byteLength(`${HEADINGS[scope]}\n${MORE}`)
  for (let index = facts.length - 1; index >= 0; index--) {
    const line = indexLine(facts[index] ?? '')
    left -= Buffer.byteLength(line) + 1
    if (left < 0) break
    lines.unshift(line)
  }
  const isWhole = lines.length === facts.length
  return { text: facts.length === 0 ? '' : [HEADINGS[scope], ...(isWhole ? [] : [MORE]), ...lines].join('\n'), isWhole }
}
