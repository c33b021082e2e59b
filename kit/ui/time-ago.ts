import { language, textsOf } from './locale.ts'
import { uiMessages } from './messages.ts'

const UNITS = [
  ['year', 365 * 24 * 60],
  ['month', 30 * 24 * 60],
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const

/** Such as "5 min. ago", in the page's language. */
export function timeAgo(time: number): string {
  const minutes = (Date.now() - time) / 60_000
  const [unit, length] = UNITS.find(([, size]) => minutes >= size) ?? []
  if (!unit) return textsOf(uiMessages).now
  return new Intl.RelativeTimeFormat(language.get(), { style: 'short' }).format(-Math.trunc(minutes / length), unit)
}
