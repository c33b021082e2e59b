import type { Call, Verdict } from '../call.ts'
import { worst } from '../danger.ts'
import { literal, valuesOf, type Word } from '../word.ts'
import { deletesTree } from './dangers.ts'

const STARTS = /^-(exec|ok)(dir)?$/
const WRITES = /^-(fprint[0f]?|fls)$/
const NARROWS = /^-(i?(name|path|wholename|regex|lname)|[acm](time|min)|newer\w*|size|empty|user|group|perm|x?type)$/

/** Files below the current folder, of which only the running command knows the names. */
export const SOME_FILES: Word = { text: '', value: './**/$file', certainty: 'operand', isTree: true }

export function judgeFind({ args, reading }: Call): Verdict {
  const { own, started } = splitCommands(args)
  const values = valuesOf(own)
  const items = foundBy(own)
  const deletes = values.includes('-delete')
  const outputs = own.filter((_, at) => WRITES.test(values[at - 1] ?? ''))
  reading.spend(items.length * args.length)
  return {
    // Every word counts, because what looks like a started command may be find's own, as in `-name -exec -delete`.
    isReadOnly:
      args.every(({ value, certainty }) => certainty !== 'unknown' && !WRITES.test(value) && value !== '-delete') &&
      started.flat().every((word) => !STARTS.test(word.value)),
    danger: worst([
      deletes ? deletesTree(items, reading) : undefined,
      reading.write(outputs),
      reading.change(deletes ? items : []),
    ]),
    output: { items },
    starts: started.map((command) => command.flatMap((word) => withFound(word, items))),
  }
}

/** fd adds what it finds to the command after -x. */
export function startedByFd(args: Word[]): Word[][] {
  const start = args.findIndex((word) => /^(-[xX]|--exec(-batch)?)$/.test(word.value))
  return start < 0 ? [] : [[...args.slice(start + 1), SOME_FILES]]
}

function splitCommands(args: Word[]): { own: Word[]; started: Word[][] } {
  const own: Word[] = []
  const started: Word[][] = []
  let command: Word[] | undefined
  for (const word of args) {
    const { value } = word
    if (command && (value === ';' || (value === '+' && command.at(-1)?.value === '{}'))) command = undefined
    else if (command) command.push(word)
    else if (STARTS.test(value)) started.push((command = []))
    else own.push(word)
  }
  return { own, started }
}

/** One word for each starting folder: the folder itself, unless a test picks among its files. */
function foundBy(own: Word[]): Word[] {
  const words = own.filter((word) => !/^-[HLPEx]$/.test(word.value))
  const values = valuesOf(words)
  const end = values.findIndex((value) => /^[-(!]/.test(value))
  const roots = end === 0 || words.length === 0 ? [literal('.')] : words.slice(0, end < 0 ? undefined : end)
  const isNarrowed = values.some(
    (value, at) => NARROWS.test(value) && !/^-type [fd]$/.test(`${value} ${values[at + 1] ?? ''}`),
  )
  const name = values.find(
    (_, at) => /^-i?name$/.test(values[at - 1] ?? '') && !/^(!|-not)$/.test(values[at - 2] ?? ''),
  )
  const below = isNarrowed ? `/**/${name === undefined || name === '*' ? '$file' : name}` : ''
  return roots.map((root) => ({ text: '{}', value: root.value + below, certainty: 'operand', isTree: true }))
}

function withFound(word: Word, items: Word[]): Word[] {
  if (word.value === '{}') return items
  return [word.value.includes('{}') ? { ...word, certainty: 'unknown' } : word]
}
