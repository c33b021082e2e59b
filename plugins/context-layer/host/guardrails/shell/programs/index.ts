// What is known about programs, whichever shell starts them.
import type { Call, Verdict } from '../call.ts'
import { worst } from '../danger.ts'
import { setOf } from '../tables.ts'
import { literal, valuesOf, type Stream } from '../word.ts'
import { DANGERS } from './dangers.ts'
import { DATA_STORES } from './data-stores.ts'
import { recordFiles } from './files.ts'
import { judgeFind, startedByFd } from './find.ts'
import { judgeGit } from './git.ts'
import { isReadOnlyProgram } from './read-only.ts'
import { SHELLS } from './shells.ts'

const DOWNLOADERS = setOf('curl wget fetch http https aria2c nc ncat')
const DECODERS = setOf('base64 base32 basenc xxd openssl uudecode rev gunzip zcat')

export function judgeProgram(given: Call): Verdict {
  const call = { ...given, name: familyOf(given.name) }
  const { name, args } = call
  if (name === 'git') return judgeGit(call)
  if (name === 'find') return judgeFind(call)
  const shell = SHELLS.get(name)
  if (shell) return shell(call)
  if (/^(cd|chdir|pushd|popd)$/.test(name)) changeFolder(call)
  const asksForHelp = args.length === 1 && /^(--help|--version|\/\?)$/.test(args[0]?.value ?? '')
  const rules = asksForHelp ? [] : [DANGERS.get(name), DATA_STORES.get(name)]
  return {
    isReadOnly: isReadOnlyProgram(name, args),
    danger: worst([...rules.map((rule) => rule?.(call)), recordFiles(call)]),
    output: outputOf(call),
    starts: /^fd(find)?$/.test(name) ? startedByFd(args) : undefined,
  }
}

function familyOf(name: string): string {
  return /^(python|pip|sqlite|php|ruby)[\d.]*$|^(mkfs|newfs)[._]|^(rimraf)@/.exec(name)?.slice(1).find(Boolean) ?? name
}

function changeFolder({ name, args, reading }: Call): void {
  const folder = args.find((word) => !/^(-[LP-]|\/d)$/.test(word.value)) ?? literal(reading.place.home)
  if (name === 'popd' || folder.value === '-') reading.place = reading.earlierPlaces.pop() ?? reading.place
  else reading.changeFolder(folder)
}

function outputOf({ name, args, input, reading }: Call): Stream {
  if (DOWNLOADERS.has(name)) return { origin: 'download' }
  if (DECODERS.has(name)) return { origin: input.origin ?? 'decoded' }
  if (name === 'tee' || (name === 'cat' && args.length === 0)) return input
  if (name === 'pwd') return { text: reading.place.cwd }
  if (name === 'which') return { text: args[0]?.value }
  if (name !== 'echo' && name !== 'printf') return /^(grep|sort|head|tail|uniq)$/.test(name) ? narrowed(input) : {}
  const words = valuesOf(args).filter((value, at) => at > 0 || !/^(-[neE]+|%s(\\n)?)$/.test(value))
  return { text: words.join(' ').replaceAll('\\n', '\n') }
}

/** Some of the listed files are left, and it is not known which. */
export function narrowed({ items }: Stream): Stream {
  return { items: items?.map((item) => ({ ...item, value: `${item.value}/$file` })) }
}
