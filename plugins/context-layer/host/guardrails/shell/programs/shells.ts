// Programs that run a script given to them as text.
import type { Call, Judge, Verdict } from '../call.ts'
import { dangerOfRunning } from '../danger.ts'
import { Options } from '../options.ts'
import type { Language } from '../reading.ts'
import { tableOf } from '../tables.ts'
import { Variables } from '../variables.ts'
import { isExact, joined, literal, originOf, type Word } from '../word.ts'

const STANDARD_INPUT = /^(-|\/dev\/stdin|\/dev\/fd\/0)$/
const POWERSHELL_VALUED = /^[-/](ex|ep|w|inp|if|o|conf|settings|v)/i

export const SHELLS = tableOf<Judge>({
  'sh bash zsh dash ksh ash fish csh tcsh': posixShell,
  'pwsh powershell': powerShell,
  cmd(call) {
    const start = call.args.findIndex((word) => /^\/+[ck]$/i.test(word.value))
    const words = call.args.slice(start + 1)
    return start < 0 ? runFile(call, 'cmd') : runText(call, 'cmd', words.length > 1 ? quoted(words) : words)
  },
  'source .': (call) => runFile(call, 'bash', call.args[0]),
  eval: (call) => evaluate(call, 'bash', joined(call.args, ' ')),
  trap: (call) => runText(call, 'bash', new Options(call.args).operands.slice(0, 1)),
  watch: (call) => runText(call, 'bash', new Options(call.args, '-n --interval', true).operands),
  'su runuser script': (call) => runText(call, 'bash', new Options(call.args, '-c --command').values('-c --command')),
})

/** Reads a script that runs in the current shell. */
export function evaluate({ reading, input }: Call, language: Language, script: Word): Verdict {
  const output = script.origin ? {} : reading.script(language, script.value, { origin: input.origin })
  return { isReadOnly: false, danger: dangerOfRunning(script.origin), output }
}

/** The danger in running a script file, or the standard input if there is none. */
export function dangerOfScript({ reading, input }: Call, file: Word | undefined): Verdict['danger'] {
  if (!file || STANDARD_INPUT.test(file.value)) return dangerOfRunning(input.origin)
  return (
    dangerOfRunning(file.origin) ??
    dangerOfRunning(reading.pathsOf([file]).some((path) => reading.downloads.has(path)) ? 'download' : undefined)
  )
}

function posixShell(call: Call): Verdict {
  const args = call.args.map((word) => (/^\+\w+$/.test(word.value) ? literal(word.value.replace('+', '-')) : word))
  const options = new Options(args, '-o -O --rcfile --init-file', true)
  const [first] = options.operands
  if (options.has('-n --version --help')) return { isReadOnly: args.length === 1 && args.every(isExact) }
  if (!options.has('-c')) return runFile(call, 'bash', options.has('-s') ? undefined : first)
  // The other shells read some of bash's syntax differently.
  const isReadOnly = call.name === 'bash' && options.hasOnly('-c -l -e -u -x') && args.every(isExact)
  return { ...runText(call, 'bash', first ? [first] : []), isReadOnly }
}

function powerShell(call: Call): Verdict {
  const { args } = call
  for (let at = 0; at < args.length; at++) {
    const flag = args[at]?.value.toLowerCase().replace(/^(--|\/(?=\w+$))/, '-') ?? ''
    const next = args[at + 1]
    const isShortFor = (name: string): boolean => flag.length > 1 && name.startsWith(flag)
    if (isShortFor('-file') || (isShortFor('-command') && next?.value === '-')) return runFile(call, 'powershell', next)
    if (isShortFor('-command')) return runText(call, 'powershell', args.slice(at + 1))
    if (next && (isShortFor('-encodedcommand') || flag === '-ec')) {
      if (!/^[\w+/=\s]*$/.test(next.value)) return { isReadOnly: false, danger: dangerOfRunning('decoded') }
      return runText(call, 'powershell', [literal(Buffer.from(next.value, 'base64').toString('utf16le'))])
    }
    if (!flag.startsWith('-')) return runText(call, 'powershell', args.slice(at))
    if (POWERSHELL_VALUED.test(flag)) at++
  }
  return runFile(call, 'powershell')
}

function runFile(call: Call, language: Language, file?: Word): Verdict {
  const { text } = call.input
  call.reading.read(new Options(call.args).operands)
  const isPiped = text !== undefined && (!file || STANDARD_INPUT.test(file.value))
  const verdict = isPiped ? runText(call, language, [literal(text)]) : { isReadOnly: false }
  return { ...verdict, danger: dangerOfScript(call, file) ?? verdict.danger }
}

function runText(call: Call, language: Language, words: Word[]): Verdict {
  const { reading } = call
  const script = joined(words, ' ')
  // A download further in is an argument of a command that can still be read.
  const origin = /^\s*(\$|`|\{\}|\()/.test(script.value) ? originOf(words) : undefined
  const { variables } = reading
  reading.variables = new Variables()
  const verdict = reading.subshell(() => evaluate(call, language, { ...script, origin }))
  reading.variables = variables
  return verdict
}

function quoted(words: Word[]): Word[] {
  return words.map((word) => (word.value.includes(' ') ? { ...word, value: `"${word.value}"` } : word))
}
