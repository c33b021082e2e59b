import type { Call, Judge, Verdict } from '../call.ts'
import { danger, dangerIf, dangerOfRunning, worst } from '../danger.ts'
import { isWindows } from '../paths.ts'
import { deletesTree } from '../programs/dangers.ts'
import { judgeProgram, narrowed } from '../programs/index.ts'
import { evaluate } from '../programs/shells.ts'
import type { Reading } from '../reading.ts'
import { list, setOf, tableOf } from '../tables.ts'
import { joined, literal, originOf, unknown, valuesOf, type Word } from '../word.ts'
import { ALIASES } from './aliases.ts'
import { Parameters } from './parameters.ts'
import { isBlock } from './values.ts'

type Rule = (parameters: Parameters, call: Call) => Partial<Verdict>

const PATH = 'path literalpath lp pspath filepath'
/** Remove-Item refuses these, but it is plain what they were meant to do. */
const FOREIGN_RECURSE = /^(\/s|-rf|-fr|--recursive)$/i
/** Away from Windows, these names are programs and not aliases. */
const UNIX_PROGRAMS = setOf('rm rmdir ls cat cp mv mkdir sort diff tee kill ps sleep curl wget')

/** The paths that a cmdlet is given, or else those piped to it. */
function pathsOf(parameters: Parameters, { input }: Call): Word[] {
  const [paths = []] = parameters.bind(PATH)
  return paths.length > 0 ? paths : (input.items ?? [])
}

function listing(parameters: Parameters, call: Call): Word[] {
  const [paths = [], filter = []] = parameters.bind(PATH, 'filter include')
  const isTree = parameters.has('recurse depth')
  return (paths.length > 0 ? paths : (call.input.items ?? [literal('.')])).map((path) => {
    const below =
      /\*/.test(path.value) && filter.length === 0 ? '' : `${isTree ? '/**' : ''}/${filter[0]?.value ?? '*'}`
    return { ...path, value: path.value + below, certainty: 'operand', isTree }
  })
}

const CMDLETS = tableOf<Rule>({
  [`get-location get-service get-command get-member get-alias get-variable get-date get-unique get-psdrive
    get-itemproperty get-acl get-volume get-disk test-path split-path measure-object group-object compare-object
    format-table format-list format-wide out-null out-host write-host write-warning write-error convertto-json
    convertfrom-json convertto-csv convertfrom-csv start-sleep get-ciminstance get-nettcpconnection get-module
    get-executionpolicy get-computerinfo get-itempropertyvalue`]: () => ({ isReadOnly: true }),
  'where-object select-object sort-object': (_, { input }) => ({ isReadOnly: true, output: narrowed(input) }),
  'out-string': (_, { input }) => ({ isReadOnly: true, output: input }),
  'write-output': (_, { args }) => ({ isReadOnly: true, output: { text: valuesOf(args).join('\n'), items: args } }),
  'join-path'(parameters) {
    const path = joined(parameters.bind(PATH, 'childpath').flat(), '/')
    return { isReadOnly: true, output: { items: [path] } }
  },
  // Given a name and not a block, it calls the method of that name.
  'foreach-object': (_, { args, input, reading }) => ({
    isReadOnly: args.every(
      (word) => isBlock(word) || /^(-(begin|process|end)|(full|base)?name|path|line|length)$/i.test(word.text),
    ),
    danger:
      args[0]?.value.toLowerCase() === 'delete' && input.items?.some((item) => item.isTree)
        ? deletesTree(input.items, reading)
        : undefined,
    output: narrowed(input),
  }),
  'get-childitem': (parameters, call) => ({ isReadOnly: true, output: { items: listing(parameters, call) } }),
  'get-item resolve-path': (parameters, call) => ({ isReadOnly: true, output: { items: pathsOf(parameters, call) } }),
  'get-content import-csv get-filehash format-hex'(parameters, call) {
    call.reading.read([...pathsOf(parameters, call), ...parameters.positional.flat()])
    return { isReadOnly: true }
  },
  'select-string'(parameters, { input, reading }) {
    reading.read([
      ...(parameters.bind('pattern', 'path literalpath lp')[1] ?? []),
      ...parameters.named('path'),
      ...(input.items ?? []),
    ])
    return { isReadOnly: true }
  },
  'set-location push-location'(parameters, call) {
    call.reading.changeFolder(pathsOf(parameters, call)[0] ?? literal(call.reading.place.home))
    return { isReadOnly: true }
  },
  'pop-location': (_, call) => judgeProgram({ ...call, name: 'popd' }),
  'remove-item'(parameters, call) {
    const { reading, args } = call
    const paths = [...new Set([...pathsOf(parameters, call), ...parameters.positional.flat()])].filter(
      (word) => !/^\/[sq]$/i.test(word.value),
    )
    if (parameters.named('whatif').length === 0 && args.some((word) => /^-(wh|wi$)/i.test(word.value))) return {}
    const isRecursive =
      parameters.has('recurse') ||
      paths.some((path) => path.isTree) ||
      args.some((word) => FOREIGN_RECURSE.test(word.value))
    const targets = parameters.named('filter include').some(({ value }) => value !== '*') ? [] : paths
    const isRegistry = paths.some((path) => /^(hklm:|registry::)/i.test(path.value))
    return {
      danger: worst([
        isRecursive ? deletesTree(targets, reading) : undefined,
        reading.change(paths),
        dangerIf(isRegistry, 'system-files'),
      ]),
    }
  },
  'set-content add-content clear-content out-file new-item tee-object export-csv': (parameters, call) => ({
    danger: call.reading.write(parameters.bind(PATH).flat()),
  }),
  'copy-item move-item rename-item'(parameters, call) {
    const [given = [], target = []] = parameters.bind(PATH, 'destination newname')
    const sources = given.length > 0 ? given : (call.input.items ?? [])
    const name = call.name === 'copy-item' ? 'cp' : 'mv'
    return {
      danger: judgeProgram({
        ...call,
        name,
        args: [literal('--'), ...sources, ...(target.length > 0 ? target : [unknown('$target')])],
      }).danger,
    }
  },
  'invoke-webrequest invoke-restmethod'(parameters, { reading }) {
    const files = parameters.named('outfile')
    reading.read(parameters.named('infile'))
    for (const path of reading.pathsOf(files)) reading.downloads.add(path)
    return { danger: reading.write(files), output: { origin: 'download' } }
  },
  'invoke-expression'(parameters, call) {
    const [script] = parameters.bind('command').flat()
    return evaluate(call, 'powershell', script ?? { ...literal(call.input.text ?? ''), origin: call.input.origin })
  },
  'invoke-command start-job': (_, { args }) => ({
    danger: dangerOfRunning(originOf(args.filter((word) => !isBlock(word)))),
  }),
  'start-process'(parameters) {
    const [program = [], args = []] = parameters.bind(PATH, 'argumentlist args')
    return { starts: [[...program, ...args.flatMap((word) => list(word.value.replaceAll('"', '')).map(literal))]] }
  },
  'format-volume clear-disk remove-partition': (parameters) => ({
    danger: parameters.has('whatif') ? undefined : danger('disk-write', true),
  }),
  'initialize-disk': () => ({ danger: danger('disk-write') }),
  'stop-computer restart-computer': (parameters) => ({ danger: dangerIf(!parameters.has('whatif'), 'power') }),
  'stop-process': (_, { args, input }) => ({
    danger: dangerIf(valuesOf([...args, ...(input.items ?? [])]).includes('*'), 'kill-all'),
  }),
  'get-process': (_, { args }) => ({ isReadOnly: true, output: { items: args.length === 0 ? [literal('*')] : [] } }),
})

/** The judge for a cmdlet or its alias. Anything else is left to what is known about programs. */
export function cmdletJudge(written: string, reading: Reading): Judge | undefined {
  const given = written.toLowerCase().replace(/^microsoft\.powershell\.\w+\\/, '')
  const name = ALIASES.get(given) ?? given
  const rule = CMDLETS.get(name)
  if (!rule || (UNIX_PROGRAMS.has(given) && !isWindows(reading.place))) return undefined
  return (call) => {
    const tail = valuesOf(call.args)
    const proper = name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
    const spellings = [name, proper].map((head) => [head, ...tail].join(' '))
    return { isReadOnly: false, ...rule(new Parameters(call.args), { ...call, name }), spellings }
  }
}
