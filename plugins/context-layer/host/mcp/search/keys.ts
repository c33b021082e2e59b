// What a text is filed under and looked up by: the stems of its words, and the lines of the glossary that have them.
import { STOP_WORDS, termsOf } from '../../terms.ts'
import { FILLER, GLOSSARY } from './vocabulary.ts'

const FILLER_WEIGHT = 0.3
/** One Chinese character is weak evidence beside a pair of them. */
const SINGLE_CHARACTER_WEIGHT = 0.3
/** A word that matches as it is counts on top of this. */
const MEANING_WEIGHT = 0.7
const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{2})(?=\d)/gu

export interface Key {
  key: string
  /** How much it says about what a query is after. */
  weight: number
}

/** By stem for English, and by the whole word for Chinese. */
const meanings = new Map<string, Set<string>>()
for (const [line, words] of GLOSSARY.entries()) {
  for (const word of words) {
    const [term] = termsOf(word)
    const stem = term && !term.isUnspaced ? term.stem : word
    meanings.set(stem, (meanings.get(stem) ?? new Set<string>()).add(`#${line}`))
  }
}
const longestFirst = [...meanings.keys()].filter((word) => !/^\w/.test(word)).sort((a, b) => b.length - a.length)
const CHINESE_WORDS = new RegExp(longestFirst.join('|'), 'g')

/** The stretches between spaces and punctuation. They recur, so an index works out the keys of each only once. */
export function chunksOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
}

export function keysOf(chunk: string): Key[] {
  const split = chunk.replace(HUMP, ' ')
  // "GitHub" is also written "github", so the whole stays beside its parts.
  const terms = termsOf(split === chunk ? chunk : `${chunk} ${split}`).filter(({ word }) => !STOP_WORDS.has(word))
  const keys = terms.flatMap(({ word, stem, isUnspaced }) => {
    const weight = FILLER.has(word) ? FILLER_WEIGHT : isUnspaced && word.length === 1 ? SINGLE_CHARACTER_WEIGHT : 1
    return [{ key: stem, weight }, ...(isUnspaced ? [] : meaningsOf(stem, weight))]
  })
  return [...keys, ...(chunk.match(CHINESE_WORDS) ?? []).flatMap((word) => meaningsOf(word, 1))]
}

function meaningsOf(stem: string, weight: number): Key[] {
  return Array.from(meanings.get(stem) ?? [], (key) => ({ key, weight: weight * MEANING_WEIGHT }))
}
