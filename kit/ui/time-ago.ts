import { language } from './locale.ts'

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
  const [unit, length] = UNITS.find(([, size]) => minutes >= size) ?? ['second', Infinity]
  const format = new Intl.RelativeTimeFormat(language.get(), {
    numeric: unit === 'second' ? 'auto' : 'always',
    style: 'short',
  })
  return format.format(-Math.trunc(minutes / length), unit)
}
