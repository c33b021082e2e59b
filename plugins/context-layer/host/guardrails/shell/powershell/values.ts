import { isWindows } from '../paths.ts'
import type { Reading } from '../reading.ts'
import { tableOf } from '../tables.ts'
import { literal, unknown, type Origin, type Word } from '../word.ts'

const WINDOWS_VARIABLES = tableOf({
  'env:systemroot env:windir': 'C:\\Windows',
  'env:systemdrive': 'C:',
  'env:programfiles': 'C:\\Program Files',
  'env:programdata': 'C:\\ProgramData',
})

export function blockWord(source: string, origin: Origin | undefined): Word {
  return { ...unknown(source, origin), value: '{}' }
}

/** Whether the word is a script block written in place. */
export function isBlock(word: Word): boolean {
  return word.value === '{}' && word.text.startsWith('{')
}

/** Never exact: a value can be a list, and cmdlets set variables too. */
export function variableValue(written: string, reading: Reading): Word {
  const name = written.toLowerCase()
  const text = `$${written}`
  const { home, cwd } = reading.place
  const builtIn = /^(home|env:(home|userprofile))$/.test(name)
    ? home
    : name === 'pwd'
      ? cwd
      : WINDOWS_VARIABLES.get(name)
  const word = reading.variables.get(name) ?? (builtIn === undefined ? unknown(text) : literal(builtIn))
  reading.spend(word.value.length)
  return { ...word, text, certainty: 'unknown' }
}

/** Cmdlets take `~` for the home folder, and either slash, even in quotes. */
export function asArgument(word: Word, { place }: Reading): Word {
  const path = word.value.replace(/^~(?=$|[\\/])/, () => place.home)
  const value = !isWindows(place) && /^[./][^\s]*$/.test(path) ? path.replaceAll('\\', '/') : path
  // Windows PowerShell lets a quote inside an argument split it, and Unix gets its wildcards expanded.
  const mayBeFlag = (value.includes('"') && /[\s"]-/.test(value)) || (!isWindows(place) && /^[*?[]/.test(value))
  return { ...word, value, certainty: mayBeFlag ? 'unknown' : word.certainty }
}
