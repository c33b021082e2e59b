// Finds text that was selected on the page in the source that it was rendered from. The two differ: the source has
// Markdown syntax, link targets and line numbers, and the page has labels. So both are reduced to their bare
// characters, the selection's longest line is placed by its surroundings, and the other lines are found from there.
import type { Span } from '../../../kit/base/text.ts'
import { CONTEXT_LENGTH } from '../limits.ts'
import type { Passage } from '../protocol.ts'

const SYNTAX = /\]\([^\s()]{0,2000}(?: "[^"\n]{0,200}")?\)|&#?\w{1,30};|[\s*_~`#<>&|\\$[\]()-]/g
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
  text: string
  /** For each character of `text`, where it is in the original. */
  offsets: number[]
}

export function locate(source: string, selected: Selected): Span | undefined {
  // In code, a selection can consist of nothing but what would be syntax in prose.
  return locateIgnoring(SYNTAX, source, selected) ?? locateIgnoring(SPACE, source, selected)
}

function locateIgnoring(ignored: RegExp, source: string, selected: Selected): Span | undefined {
  const haystack = bare(source, ignored)
  const shown = bare(selected.before + selected.text + selected.after, ignored)
  const pieces = piecesOf(selected, shown)

  for (const pivot of pieces.toSorted((a, b) => b.text.length - a.text.length).slice(0, MAX_PIVOTS)) {
    const at = bestPlace(haystack.text, shown.text, pivot, selected.occurrence)
    if (at === undefined) continue
    const index = pieces.indexOf(pivot)
    const start = pieces.slice(0, index).reduceRight((edge, { text }) => reachBack(haystack.text, text, edge), at)
    const end = pieces
      .slice(index + 1)
      .reduce((edge, { text }) => reachOn(haystack.text, text, edge), at + pivot.text.length)
    const span = { start: haystack.offsets[start] ?? 0, end: (haystack.offsets[end - 1] ?? 0) + 1 }
    return withEdges(source, span, selected.text, ignored)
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
  return { text: original.replace(ignored, ''), offsets }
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

function reachOn(haystack: string, piece: string, end: number): number {
  const reach = piece.length < DISTINCTIVE_LENGTH ? end + NEAR : undefined
  const at = haystack.slice(end, reach).indexOf(piece)
  return at < 0 ? end : end + at + piece.length
}

function reachBack(haystack: string, piece: string, start: number): number {
  const reach = piece.length < DISTINCTIVE_LENGTH ? Math.max(0, start - NEAR) : 0
  const at = haystack.slice(reach, start).lastIndexOf(piece)
  return at < 0 ? start : reach + at
}

/** Takes in ignored characters at the ends of the selection, such as the brackets of `run()`, if the source has them. */
function withEdges(source: string, { start, end }: Span, text: string, ignored: RegExp): Span {
  const { offsets } = bare(text, ignored)
  const leading = text.slice(0, offsets[0])
  const trailing = text.slice((offsets.at(-1) ?? 0) + 1)
  return {
    start: source.endsWith(leading, start) ? start - leading.length : start,
    end: source.startsWith(trailing, end) ? end + trailing.length : end,
  }
}
