// Which arguments of a program are files, and what happens to them.
import type { Danger } from '../analysis.ts'
import type { Call } from '../call.ts'
import { worst } from '../danger.ts'
import { Options } from '../options.ts'
import { tableOf } from '../tables.ts'
import { literal, type Word } from '../word.ts'
import { AWK_VALUED, SED_VALUED } from './text-scripts.ts'

interface Files {
  reads?: Word[]
  /** Their content is replaced. */
  writes?: Word[]
  /** They are made, moved, deleted or given other attributes. */
  changes?: Word[]
}
type Rule = (args: Word[]) => Files

const SEARCH_VALUED = '-e -f -m -A -B -C --regexp --file --include --exclude --exclude-dir --max-count --context'

const operandsOf = (args: Word[], valued = ''): Word[] => new Options(args, valued).operands

/** The first operand is a pattern or a script, unless one of the `given` flags holds it. */
function afterScript(options: Options, given: string): Word[] {
  return [...options.values('-f --file'), ...options.operands.slice(options.has(given) ? 0 : 1)]
}

function search(options: Options, isRecursive: boolean): Files {
  const files = afterScript(options, '-e -f --regexp --file')
  return { reads: files.length === 0 && isRecursive ? [literal('.')] : files }
}

/** A target may be a folder, so the file of the same name inside it is written too. */
function copy(args: Word[]): Required<Pick<Files, 'reads' | 'writes'>> {
  const options = new Options(args, '-t -S -m -o -g -e --target-directory --exclude')
  const reads = [...options.operands]
  const [folder] = options.values('-t --target-directory')
  const target = folder ?? reads.pop()
  if (!target) return { reads, writes: [] }
  if (!folder && reads.length < 2 && !/(^|[\\/])\.{0,2}$/.test(target.value)) return { reads, writes: [target] }
  return {
    reads,
    writes: reads.map((file) => ({ ...target, value: `${target.value}/${file.value.split(/[\\/]/).at(-1) ?? ''}` })),
  }
}

/** For an editor that writes its files with -i. */
function edit(valued: string): Rule {
  return (args) => {
    // BSD's sed takes an empty suffix after -i.
    const options = new Options(
      args.filter((word) => word.value !== ''),
      valued,
    )
    const reads = afterScript(options, '-e -f --expression --file')
    return { reads, writes: options.has('-i --in-place') ? reads : [] }
  }
}

function withOutput(flags: string): Rule {
  return (args) => {
    const options = new Options(args, flags)
    return { reads: mentioned(options.operands), writes: options.values(flags) }
  }
}

/** Without a name of its own, a download takes the last part of its address. */
function download(flags: string, keepsName: (options: Options) => boolean): Rule {
  return (args) => {
    const options = new Options(args, flags)
    const names = options.operands.flatMap(({ value }) => /:\/\/[^?#]*\/([^/?#]+)([?#]|$)/.exec(value)?.[1] ?? [])
    return { ...withOutput(flags)(args), ...(keepsName(options) && { writes: names.map(literal) }) }
  }
}

/** Also the file in `--config=file` and in `field=@file`. */
function mentioned(args: Word[]): Word[] {
  return args
    .map((word) => ({ ...word, value: word.value.replace(/^([\w-]+=@?|@)/, '') }))
    .filter((word) => !word.value.startsWith('-'))
}

const RULES = tableOf<Rule>({
  [`: true false echo printf ls dir vdir tree fd stat du df test [ cd pushd popd pwd which type command basename dirname
    realpath readlink export unset set sleep seq expr tr kill date exit`]: () => ({}),
  'rm unlink rmdir rd del erase rimraf mkdir touch': (args) => ({
    changes: operandsOf(args, '-m').filter((word) => !/^\/[sqf]$/i.test(word.value)),
  }),
  'chmod chown chgrp': (args) => ({
    changes: operandsOf(args).slice(args.some((word) => /^-[rwx]+$/.test(word.value)) ? 0 : 1),
  }),
  'tee truncate shred': (args) => ({ writes: operandsOf(args, '-s -n --size') }),
  'cp install rsync scp copy': copy,
  ln: (args) => ({ reads: copy(args).reads, changes: copy(args).writes }),
  'mv move': (args) => ({ ...copy(args), changes: copy(args).reads }),
  dd: (args) => ({
    reads: mentioned(args.filter((word) => word.value.startsWith('if='))),
    writes: mentioned(args.filter((word) => word.value.startsWith('of='))),
  }),
  'grep egrep fgrep'(args) {
    const options = new Options(args, SEARCH_VALUED)
    return search(options, options.has('-r -R --recursive'))
  },
  'rg ag': (args) => search(new Options(args, `${SEARCH_VALUED} -g -t -T -r --glob --type`), true),
  'head tail': (args) => ({ reads: operandsOf(args, '-n -c') }),
  'awk gawk mawk jq': (args) => ({ reads: afterScript(new Options(args, AWK_VALUED), '-f') }),
  'sed gsed': edit(SED_VALUED),
  perl: (args) => ({ ...edit('-e')(args), reads: operandsOf(args, '-e') }),
  sort: withOutput('-o --output'),
  curl: download('-o --output', (options) => options.has('-O --remote-name') && !options.has('-o --output')),
  wget: download('-O --output-document', (options) => !options.has('-O -P --output-document --spider')),
})

/** Records the call's files, and gives the danger in writing them. An unknown program may read any of its arguments. */
export function recordFiles({ name, args, input, reading }: Call): Danger | undefined {
  const { reads = [], writes = [], changes = [] } = RULES.get(name)?.(args) ?? { reads: mentioned(args) }
  reading.read(reads)
  if (name === 'curl' || name === 'wget' || input.origin === 'download') {
    for (const path of reading.pathsOf(writes)) reading.downloads.add(path)
  }
  return worst([reading.write(writes), reading.change(changes)])
}
