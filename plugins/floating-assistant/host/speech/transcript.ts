import { hasChinese, primaryLanguage } from '../../speech.ts'

/** Such as "[BLANK_AUDIO]", "*sighs*" and "♪". Nobody dictates these marks. */
const NOISE = /\[[^\]]*\]|【[^】]*】|\*[^*\s][^*]*\*|[♪♫]/g
/** Brackets within a sentence can be speech, but "(wind blowing)" stands between sentences. */
const ASIDE = /(?<=^|[.!?。！？)）])\s*[(（][^)）]*[)）]/gm
const CJK = String.raw`[\p{Script=Han}，。！？]`

/** What was said, on one line. Empty if the model heard only noise. */
export function withoutNoise(raw: string): string {
  const text = raw.replace(NOISE, ' ').replace(ASIDE, ' ').replace(/\s+/g, ' ').trim()
  return /[\p{L}\p{N}]/u.test(text) ? text.replace(new RegExp(`(?<=${CJK}) (?=${CJK})`, 'gu'), '') : ''
}

/** Whisper has one "Chinese", and picks its script by chance. The first Chinese of `languages` decides here. */
export async function inUsersScript(text: string, languages: string[]): Promise<string> {
  if (!hasChinese(text)) return text
  const tag = languages.find((language) => ['zh', 'yue'].includes(primaryLanguage(language))) ?? ''
  const isTraditional = /^yue$|-(Hant|TW|HK|MO)\b/i.test(tag) && !/-Hans/i.test(tag)
  if (isTraditional) return (await import('opencc-js/cn2t')).Converter({ from: 'cn', to: 'tw' })(text)
  return (await import('opencc-js/t2cn')).Converter({ from: 't', to: 'cn' })(text)
}
