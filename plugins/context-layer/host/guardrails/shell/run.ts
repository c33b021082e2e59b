import type { ShellCommand } from './analysis.ts'
import type { Judge } from './call.ts'
import { dangerOfRunning, worst } from './danger.ts'
import { isHarmlessSetting } from './programs/environment.ts'
import { judgeProgram } from './programs/index.ts'
import { dangerOfScript } from './programs/shells.ts'
import { unwrap } from './programs/wrappers.ts'
import type { Reading } from './reading.ts'
import { isExact, originOf, valuesOf, type Stream, type Word } from './word.ts'

const SYSTEM_PROGRAM = /^(\/usr)?\/bin\/[^/]+$/
const COST_OF_COMMAND = 200

interface Launch {
  input: Stream
  /** Assignments before the program's name. */
  settings?: Word[]
  /** For a command that the dialect itself provides. */
  judge?: Judge
}

/** Records one command, seen through its wrappers, and gives its output. */
export function run(words: Word[], reading: Reading, { input, settings = [], judge }: Launch): Stream {
  const text = [...settings, ...words].map((word) => word.text).join(' ')
  const command: ShellCommand = { text, spellings: [text], isReadOnly: settings.every(isHarmlessSetting) }
  const spellings = new Set([text])
  reading.commands.push(command)

  const peel = ([program, ...args]: Word[]): Stream => {
    if (!program) return {}
    const name = programName(program.value)
    const tail = valuesOf(args.filter((word) => word.text !== ''))
    for (const head of [program.value, name]) spellings.add([head, ...tail].join(' '))
    reading.spend(COST_OF_COMMAND + text.length + args.length)
    command.isReadOnly &&= isExact(program) && isTrustedName(program.value, name)

    const call = { name, args, input, reading }
    const wrapped = judge ? undefined : unwrap(call)
    if (wrapped) {
      command.isReadOnly &&= wrapped.isHarmless
      return reading.deeper(() => reading.subshell(() => peel(wrapped.enter())))
    }
    const verdict = (judge ?? judgeProgram)(call)
    const isFile = /[\\/]/.test(program.value)
    if (isFile) reading.read([program])
    const danger = worst([verdict.danger, isFile ? dangerOfScript(call, program) : dangerOfRunning(program.origin)])
    if (danger) command.danger = danger
    command.isReadOnly &&= verdict.isReadOnly && !danger
    for (const spelling of verdict.spellings ?? []) spellings.add(spelling)
    for (const started of verdict.starts ?? []) reading.deeper(() => run(started, reading, { input: {} }))
    return { ...verdict.output, origin: verdict.output?.origin ?? originOf([input, ...args]) }
  }

  const output = peel(words)
  command.spellings = [...spellings]
  return output
}

function programName(path: string): string {
  const file = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
  return file.toLowerCase().replace(/\.(exe|com|cmd|bat)$/, '')
}

/** A program given by its path could be anything, whatever it is called. */
function isTrustedName(written: string, name: string): boolean {
  return SYSTEM_PROGRAM.test(written) || [name, `${name}.exe`].includes(written.toLowerCase())
}
