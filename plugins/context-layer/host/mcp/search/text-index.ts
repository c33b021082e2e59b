// BM25 over weighted fields, where a word also finds the words that start like it.
import { chunksOf, keysOf } from './keys.ts'

const SATURATION = 1.2
/** Less than is usual: a tool with a long description mostly does more, and is not just wordier. */
const LENGTH_PENALTY = 0.4
/** A stemmer leaves "finance" and "financial" apart, and "config" and "configure". */
const SHARED_START = 4
const RELATIVE_WEIGHT = 0.6
const MAX_RELATIVES = 20

export interface Field {
  text: string
  weight: number
}

/** The documents that have one key, and how often each has it. */
interface Postings {
  key: string
  documents: number[]
  counts: number[]
}

export class TextIndex {
  readonly #postings = new Map<string, Postings>()
  readonly #byStart = new Map<string, Postings[]>()
  readonly #damping: number[]

  constructor(documents: Field[][]) {
    const byChunk = new Map<string, Postings[]>()
    const lengths = documents.map((fields, document) => {
      let length = 0
      for (const { text, weight } of fields) {
        for (const chunk of chunksOf(text)) {
          let lists = byChunk.get(chunk)
          if (!lists) byChunk.set(chunk, (lists = keysOf(chunk).map(({ key }) => this.#postingsFor(key))))
          for (const list of lists) count(list, document, weight)
          length += weight * lists.length
        }
      }
      return length
    })
    const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length
    this.#damping = lengths.map((length) => SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / average))
  }

  /** One for each document, and 0 for those that have nothing of the query. */
  scores(query: string): Float64Array {
    const weights = new Map<string, number>()
    for (const { key, weight } of chunksOf(query).flatMap(keysOf)) weights.set(key, (weights.get(key) ?? 0) + weight)
    const total = this.#damping.length
    const [scores, credited] = [new Float64Array(total), new Float64Array(total)]
    for (const [key, weight] of weights) {
      credited.fill(0)
      const ownCount = this.#postings.get(key)?.documents.length ?? 0
      for (const { documents, counts, likeness } of this.#matchesOf(key)) {
        // A rare relative of a common word is no more telling than that word.
        const having = Math.max(ownCount, documents.length)
        const worth = weight * likeness * Math.log(1 + (total - having + 0.5) / (having + 0.5))
        documents.forEach((document, at) => {
          const times = counts[at] ?? 0
          // Only a document's best match for the key counts.
          const gain = (worth * times) / (times + (this.#damping[document] ?? 0)) - (credited[document] ?? 0)
          if (gain <= 0) return
          credited[document] = (credited[document] ?? 0) + gain
          scores[document] = (scores[document] ?? 0) + gain
        })
      }
    }
    return scores
  }

  #matchesOf(key: string): (Postings & { likeness: number })[] {
    return (this.#byStart.get(startOf(key)) ?? [])
      .map((postings) => ({ ...postings, likeness: likenessOf(key, postings.key) }))
      .filter(({ likeness }) => likeness > 0)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, MAX_RELATIVES)
  }

  #postingsFor(key: string): Postings {
    const known = this.#postings.get(key)
    if (known) return known
    const postings = { key, documents: [], counts: [] }
    this.#postings.set(key, postings)
    const others = this.#byStart.get(startOf(key))
    if (others) others.push(postings)
    else this.#byStart.set(startOf(key), [postings])
    return postings
  }
}

function count({ documents, counts }: Postings, document: number, weight: number): void {
  if (documents.at(-1) === document) counts.push((counts.pop() ?? 0) + weight)
  else {
    documents.push(document)
    counts.push(weight)
  }
}

/** Numbers and the keys of the glossary have no relatives. */
function startOf(key: string): string {
  return /^\p{L}/u.test(key) ? key.slice(0, SHARED_START) : key
}

function likenessOf(a: string, b: string): number {
  if (a === b) return 1
  let shared = 0
  while (shared < a.length && a[shared] === b[shared]) shared++
  const isRelated = shared > SHARED_START || shared === Math.min(a.length, b.length)
  return isRelated ? RELATIVE_WEIGHT * Math.sqrt(shared / Math.max(a.length, b.length)) : 0
}
