// The words that a search goes by, in English and in Chinese.
import { stemmer } from 'stemmer'

export const STOP_WORDS = new Set(
  `a about an and any are as at be by can did do does for from had has have how i if in is it its me my of on or our \
so that the their them there this to us was we were what when where which who why will with you your \
的 了 是 在 我 你 和 吗 呢 什么 怎么 哪个 哪里 我的 我们`.split(' '),
)

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}`
const RUNS = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu')

export interface Term {
  /** A lower-case word, or one or two characters of a script without spaces. */
  word: string
  stem: string
  isUnspaced: boolean
}

/** Pairs of characters stand in for the words of a script without spaces, which needs no dictionary. */
export function termsOf(text: string): Term[] {
  const terms: Term[] = []
  for (const [run, unspaced] of text.normalize('NFKC').toLowerCase().matchAll(RUNS)) {
    const characters = unspaced ? Array.from(unspaced) : []
    const pairs = characters.slice(1).map((character, index) => `${characters[index] ?? ''}${character}`)
    if (unspaced) for (const word of [...pairs, ...characters]) terms.push({ word, stem: word, isUnspaced: true })
    else terms.push({ word: run, stem: stemmer(run), isUnspaced: false })
  }
  const telling = terms.filter(({ word }) => !STOP_WORDS.has(word))
  return telling.length > 0 ? telling : terms
}
