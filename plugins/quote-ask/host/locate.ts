// Finds text that was selected on the page in the source that it was rendered from. The two differ: the source has
// Markdown syntax, link targets and line numbers, and the page has labels. So both are reduced to their bare
// characters, the selection's longest line is placed by its surroundings, and the other lines are found from there.
import type { Span } from '../../../kit/base/text.ts'
import { CONTEXT_LENGTH } from '../limits.ts'
import type { Passage } from '../protocol.ts'

const LINK_TARGET = /\]\((?:[^\s()]|\([^\s()]{0,200}\)){0,2000}(?: "[^"\n]{0,200}")?\)/
const SYNTAX = new RegExp(`${LINK_TARGET.source}|${/&#?\w{1,30};|[\s*_~`#<>&|\\$[\]()-]/.source}`, 'g')
const SPACE = /\s/g

/** Long lines are cut into pieces of this length, which bounds the cost of each search. */
const PIECE_LENGTH = 200
/** A piece shorter than this could match by chance, so it counts only near its neighbour. */
const DISTINCTIVE_LENGTH = 16
const NEAR = 100
/** How many of the longest pieces are tried before the selection counts as not found. */
const MAX_PIVOTS = 16
/** Text that repeats more often than this is told apart by its count alone. */
const MAX_COMPARED = 2000

export type Selected = Pick<Passage, 'text' | 'before' | 'after' | 'occurrence'>

interface Bare {
  original: string
  ignored: RegExp
  text: string
  /** For each character of `text`, where it is in the original. */
  offsets: number[]
}

/** Prepares a source once for any number of selections. The result is undefined for one that is not in it. */
export function locatorFor(source: string): (selected: Selected) => Span | undefined {
  const withoutSyntax = bare(source, SYNTAX)
  let withoutSpace: Bare | undefined
  // In code, a selection can consist of nothing but what would be syntax in prose.
  return (selected) => locate(withoutSyntax, selected) ?? locate((withoutSpace ??= bare(source, SPACE)), selected)
}

function locate(haystack: Bare, selected: Selected): Span | undefined {
  const shown = bare(selected.before + selected.text + selected.after, haystack.ignored)
  const pieces = piecesOf(selected, shown)

  for (const pivot of pieces.toSorted((a, b) => b.text.length - a.text.length).slice(0, MAX_PIVOTS)) {
    const at = bestPlace(haystack.text, shown.text, pivot, selected.occurrence)
    if (at === undefined) continue
    const index = pieces.indexOf(pivot)
    const first = reach(haystack, pieces.slice(0, index).reverse(), at, -1)
    const last = reach(haystack, pieces.slice(index + 1), at + pivot.text.length - 1, 1)
    const span = { start: haystack.offsets[first] ?? 0, end: (haystack.offsets[last] ?? 0) + 1 }
    return withEdges(haystack, span, selected.text)
  }
  return undefined
}

function bare(original: string, ignored: RegExp): Bare {
  const offsets: number[] = []
  let from = 0
  const keepUpTo = (end: number): void => {
    while (from < end) offsets.push(from++)
  }
  for (const match of original.matchAll(ignored)) {
    keepUpTo(match.index)
    from += match[0].length
  }
  keepUpTo(original.length)
  return { original, ignored, text: original.replace(ignored, ''), offsets }
}

interface Piece {
  text: string
  /** Where it starts in the bare text of the page. */
  start: number
}

function piecesOf({ before, text }: Selected, shown: Bare): Piece[] {
  const pieces: Piece[] = []
  let previous = -1
  for (const [index, shownOffset] of shown.offsets.entries()) {
    const offset = shownOffset - before.length
    if (offset < 0 || offset >= text.length) continue
    const last = pieces.at(-1)
    const continues = last && last.text.length < PIECE_LENGTH && !text.slice(previous, offset).includes('\n')
    if (continues) last.text += shown.text.charAt(index)
    else pieces.push({ text: shown.text.charAt(index), start: index })
    previous = offset
  }
  return pieces
}

/** The place whose surroundings agree longest with the page's; among equals, the one nearest in count. */
function bestPlace(haystack: string, shown: string, piece: Piece, occurrence: number): number | undefined {
  const places: number[] = []
  for (let at = haystack.indexOf(piece.text); at >= 0; at = haystack.indexOf(piece.text, at + 1)) places.push(at)
  const agreement = (at: number, shownAt: number, step: 1 | -1): number => {
    let length = 0
    while (length < CONTEXT_LENGTH && shown[shownAt + length * step] !== undefined) {
      if (haystack[at + length * step] !== shown[shownAt + length * step]) break
      length++
    }
    return length
  }
  const { length } = piece.text
  const scored = places
    .map((at, count) => ({ at, distance: Math.abs(count - occurrence) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_COMPARED)
    .map(({ at }) => ({
      at,
      score: agreement(at - 1, piece.start - 1, -1) + agreement(at + length, piece.start + length, 1),
    }))
  return scored.sort((a, b) => b.score - a.score)[0]?.at
}

/** Follows `pieces` outwards from the character at `from`, and returns the outermost character that they cover. */
function reach(haystack: Bare, pieces: Piece[], from: number, direction: 1 | -1): number {
  let edge = from
  let missed = 0
  for (const { text } of pieces) {
    const further = direction === 1 ? endAfter(haystack.text, text, edge) : startBefore(haystack.text, text, edge)
    missed = further === undefined ? missed + 1 : 0
    edge = further ?? edge
  }
  // Outer lines that were not found are written in some way that we do not know. Each takes a line of the source.
  for (; missed > 0; missed--) edge = endOfNextLine(haystack, edge, direction)
  return edge
}

function endAfter(haystack: string, piece: string, edge: number): number | undefined {
  const limit = piece.length < DISTINCTIVE_LENGTH ? edge + NEAR : undefined
  const at = haystack.slice(edge + 1, limit).indexOf(piece)
  return at < 0 ? undefined : edge + at + piece.length
}

function startBefore(haystack: string, piece: string, edge: number): number | undefined {
  const limit = piece.length < DISTINCTIVE_LENGTH ? Math.max(0, edge - NEAR) : 0
  const at = haystack.slice(limit, edge).lastIndexOf(piece)
  return at < 0 ? undefined : limit + at
}

/** The far end of the line that the character beyond `edge` is on. */
function endOfNextLine({ original, offsets }: Bare, edge: number, direction: 1 | -1): number {
  let end = edge
  for (;;) {
    const [here, next] = [offsets[end], offsets[end + direction]]
    if (here === undefined || next === undefined) return end
    if (end !== edge && original.substring(here, next).includes('\n')) return end
    end += direction
  }
}

/** Takes in ignored characters at the ends of the selection, such as the brackets of `run()`, if the source has them. */
function withEdges({ original: source, ignored }: Bare, { start, end }: Span, text: string): Span {
  const { offsets } = bare(text, ignored)
  const leading = text.slice(0, offsets[0])
  const trailing = text.slice((offsets.at(-1) ?? 0) + 1)
  return {
    start: source.endsWith(leading, start) ? start - leading.length : start,
    end: source.startsWith(trailing, end) ? end + trailing.length : end,
  }
}
