// Searches by scanning. Ten thousand facts are a megabyte, so an index would cost more to keep up than it saves.
import { termsOf, type Term } from '../terms.ts'

const MAX_TERMS = 48
/** One Chinese character is weak evidence beside a pair of them. */
const SINGLE_CHARACTER_WEIGHT = 0.3
/** A hit that scores under this share of the best one is noise. */
const CUTOFF = 0.25

/** Facts, as one text that a pattern can run through in a single pass. */
export class FactList {
  /** Oldest first. */
  readonly facts: string[]
  #lines: { text: string; ends: number[] } | undefined

  constructor(facts: string[]) {
    this.facts = facts
  }

  /** The positions of the facts that have the pattern. */
  having(pattern: RegExp): number[] {
    const { text, ends } = (this.#lines ??= linesOf(this.facts))
    const found: number[] = []
    let line = 0
    pattern.lastIndex = 0
    while (pattern.test(text)) {
      while ((ends[line] ?? Infinity) < pattern.lastIndex) line++
      found.push(line)
      pattern.lastIndex = (ends[line] ?? text.length) + 1
    }
    return found
  }
}

export interface Hit {
  /** Which of the lists it is in. */
  list: number
  text: string
}

/** Best first. Rare words count most, then shortness, then being new. */
export function search(lists: FactList[], query: string, limit: number): Hit[] {
  const total = lists.reduce((sum, { facts }) => sum + facts.length, 0)
  const scores = lists.map(({ facts }) => new Float32Array(facts.length))
  const terms = new Map(termsOf(query).map((term) => [term.stem, term]))
  for (const term of [...terms.values()].slice(0, MAX_TERMS)) {
    const found = lists.map((list) => list.having(patternOf(term)))
    const rarity = Math.log(1 + total / found.reduce((sum, { length }) => sum + length, 0))
    const weight = rarity * (term.isUnspaced && term.word.length === 1 ? SINGLE_CHARACTER_WEIGHT : 1)
    scores.forEach((score, list) => found[list]?.forEach((index) => (score[index] = (score[index] ?? 0) + weight)))
  }
  const best = Math.max(...scores.map((score) => score.reduce((a, b) => Math.max(a, b), 0)))
  const hits = lists.flatMap(({ facts }, list) =>
    facts.flatMap((text, index) => {
      const score = scores[list]?.[index] ?? 0
      return score > best * CUTOFF ? [{ list, text, index, score: score / (1 + text.length / 2000) }] : []
    }),
  )
  return hits.sort((a, b) => b.score - a.score || b.index - a.index).slice(0, limit)
}

function linesOf(facts: string[]): { text: string; ends: number[] } {
  const text = `${facts.join('\n').normalize('NFKC').toLowerCase()}\n`
  const ends: number[] = []
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) ends.push(end)
  return { text, ends }
}

/** Terms hold only letters and digits, so they need no escaping. */
function patternOf({ word, stem, isUnspaced }: Term): RegExp {
  if (isUnspaced) return new RegExp(word, 'g')
  let length = 0
  while (length < stem.length && stem[length] === word[length]) length++
  // A stem turns "deploy" into "deploi", and both "city" and "cities" into "citi".
  const start = word.slice(0, length).replace(/(?<=...)i$/, '[iy]')
  // A short start would also begin many other words.
  const ending = length < 4 || /\d$/.test(start) ? String.raw`(?:e?s|e?d|[a-z]?ing|y|ies)?(?![a-z\d])` : ''
  return new RegExp(String.raw`(?<![a-z\d])(?:${word}(?![a-z\d])|${start}${ending})`, 'g')
}
