import { structuredPatch } from 'diff'
import { shorten } from '../../../kit/base/text.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { extendEditResults } from '../../../kit/dsh/node/edit-results.ts'
import type { Core } from './core.ts'

const MAX_LINES = 40
const MAX_LINE_LENGTH = 160
const TIMEOUT_MS = 100

export function startEditDiffs(ctx: Context, core: Core): void {
  extendEditResults(ctx, async (conversationId, before, after) =>
    (await core.situationOf(conversationId)).settings.editDiffs ? numberedDiff(before, after) : undefined,
  )
}

/** A removed line has its old number, and every other its new one. Undefined where finding the diff takes too long. */
export function numberedDiff(before: string, after: string): string | undefined {
  const options = { context: 1, stripTrailingCr: true, timeout: TIMEOUT_MS }
  const hunks = structuredPatch('', '', before, after, undefined, undefined, options)?.hunks
  if (!hunks) return undefined
  const lines = hunks.flatMap((hunk, index) => {
    let [oldNumber, newNumber] = [hunk.oldStart, hunk.newStart]
    const numbered = hunk.lines
      .filter((line) => !line.startsWith('\\'))
      .map((line) => {
        const number = line.startsWith('-') ? oldNumber : newNumber
        if (!line.startsWith('+')) oldNumber++
        if (!line.startsWith('-')) newNumber++
        return `${number} ${shorten(line, MAX_LINE_LENGTH)}`
      })
    return index === 0 ? numbered : ['…', ...numbered]
  })
  const more = lines.length > MAX_LINES ? [`… and ${lines.length - MAX_LINES} more lines`] : []
  return [...lines.slice(0, MAX_LINES), ...more].join('\n')
}
