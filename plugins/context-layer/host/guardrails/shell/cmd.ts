// As much of cmd.exe's language as it takes to find the commands in `cmd /c`.
import type { Reading } from './reading.ts'
import { run } from './run.ts'
import { literal, type Stream, type Word } from './word.ts'

const TOKEN = /[&|()\n]+|>+|(?:"[^"]*"?|\^.|[^\s"&|()>])+/g
const CONDITION = /^(if (\/i )?(not )?(exist \S+|\S+)|do|else|call) /i

export function readCmd(script: string, reading: Reading): Stream {
  let words: Word[] = []
  let isTarget = false
  for (const [token] of `${script}\n`.matchAll(TOKEN)) {
    if (/^[&|()\n]/.test(token)) {
      if (words.length > 0) run(withoutCondition(words), reading, { input: {} })
      words = []
    } else if (!token.startsWith('>')) {
      const word = wordOf(token, reading)
      if (!isTarget) words.push(word)
      else if (!/^nul$/i.test(token)) reading.redirect(word, {})
    }
    isTarget = token.startsWith('>')
  }
  return {}
}

function wordOf(token: string, { place }: Reading): Word {
  const text = token.replace(/"|\^|^@/g, '')
  const value = text
    .replace(/%userprofile%/i, () => place.home)
    .replace(/%(systemroot|windir)%/i, 'C:\\Windows')
    .replace(/%systemdrive%/i, 'C:')
  return { ...literal(text), value }
}

function withoutCondition(words: Word[]): Word[] {
  const shape = words.map((word) => word.text.replace(/\s/g, '_')).join(' ')
  return words.slice((CONDITION.exec(shape)?.[0] ?? '').split(' ').length - 1)
}
