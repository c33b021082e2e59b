import type { Language } from './locale.ts'

/** Chinese text goes into English, and anything else into Chinese. */
export function otherLanguage(text: string): Language {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0
  // Chinese technical writing is full of English terms, so whole words are weighed against characters.
  const otherWords = count(/[^\P{L}\p{Script=Han}]+/gu)
  const isJapanese = count(/[\p{Script=Hiragana}\p{Script=Katakana}]/gu) > 0
  return !isJapanese && count(/\p{Script=Han}/gu) > otherWords ? 'en' : 'zh'
}
