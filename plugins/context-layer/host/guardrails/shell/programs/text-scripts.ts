// sed and awk, whose scripts can write files and run commands.
import { Options } from '../options.ts'
import { isExact, type Word } from '../word.ts'

export const SED_VALUED = '-e -f -l --expression --file'
export const AWK_VALUED = '-F -v -f'

const MAX_SCRIPT = 4000
// sed versions disagree on a delimiter inside brackets, so none is allowed there.
const pattern = (end: string): string => String.raw`(?:\\.|\[(?!\^\])(?:\[:\w+:\]|[^\]\[\n${end}])+\]|[^\\\[\n${end}])*`
const ADDRESS = String.raw`(?:\d+(?:~\d+)?|\$|[+~]\d+|/${pattern('/')}/I?)`
const SUBSTITUTION = ['/', '|', '#', ',', '@', ':']
  .map((end) => String.raw`s[${end}]${pattern(end)}[${end}](?:\\.|[^\\\n${end}])*[${end}][gpiI\d]*`)
  .join('|')
const SED_COMMAND = new RegExp(
  String.raw`[\s;]+|(?:${ADDRESS}(?:, *${ADDRESS})? *)?(?:! *)?(?:[{}]|(?:[pPdDnNgGhHxlq=]|${SUBSTITUTION})(?= *(?:[;}\n]|$)))`,
  'gy',
)

export function isPrintingSed(args: Word[]): boolean {
  const options = new Options(args, SED_VALUED)
  const given = options.values('-e --expression')
  const scripts = given.length > 0 ? given : options.operands.slice(0, 1)
  return (
    args.every((word) => word.certainty !== 'unknown') &&
    options.hasOnly('-n -e -E -r -s -u -z --quiet --silent --expression --regexp-extended') &&
    // BSD's sed takes the first operand for the script, even before a -e.
    (given.length === 0 || (args[0]?.value.startsWith('-') ?? false)) &&
    scripts.every((script) => isReadable(script) && script.value.replace(SED_COMMAND, '') === '')
  )
}

export function isPrintingAwk(args: Word[]): boolean {
  const options = new Options(args, AWK_VALUED, true)
  const [script] = options.operands
  if (!script || !options.hasOnly('-F -v') || !isReadable(script)) return false
  if (!args.slice(0, args.indexOf(script)).every(isExact)) return false
  const code = script.value.replaceAll('\\\n', '')
  // Strings and patterns cannot be told from code without parsing awk, so `>` is only trusted before any print.
  const afterPrint = /print[^]*/.exec(code)?.[0] ?? ''
  const mayPipe = /getline/.test(code) ? code : afterPrint
  return !/system|@|\/inet/.test(code) && !/>(?!=)/.test(afterPrint) && !mayPipe.replaceAll('||', '').includes('|')
}

function isReadable(script: Word): boolean {
  return isExact(script) && script.value.length <= MAX_SCRIPT
}
