import type { DangerKind } from '../analysis.ts'
import type { Call, Verdict } from '../call.ts'
import { danger } from '../danger.ts'
import { lacksFlags, Options } from '../options.ts'
import { setOf, tableOf } from '../tables.ts'
import { isExact, joined, literal, valuesOf, type Word } from '../word.ts'
import { SOME_FILES } from './find.ts'

type Rule<Result> = (options: Options, operands: string[]) => Result

const GLOBAL_VALUED = '-C -c --git-dir --work-tree --namespace --config-env'
const GLOBAL_HARMLESS = '-C -P --no-pager --no-optional-locks --literal-pathspecs --version'
const BRANCH_FILTERS = '--contains --no-contains --merged --no-merged --points-at --sort --format'
const VALUED = tableOf({
  'branch tag': BRANCH_FILTERS,
  'commit merge stash': '-m --message',
  clean: '-e --exclude',
  push: '-o --push-option',
  'checkout switch restore': '-b -c -s --source',
  'log reflog': '-S -G -n --grep --author',
  grep: '-e',
})
const LISTING = `${BRANCH_FILTERS} -a -r -v -l -n -i --all --remotes --verbose --list --show-current --color --no-color`
const SHOWS_CONTENT = setOf('add diff show log blame grep cat-file apply hash-object')
const CHANGES_FILES = setOf('rm mv restore checkout')

const history = (condition: boolean): DangerKind | undefined => (condition ? 'git-history' : undefined)
const discard = (condition: boolean): DangerKind | undefined => (condition ? 'git-discard' : undefined)
const isBroad = (path: string): boolean => /^(\.\.?|:\/)$|\/$|\*/.test(path)

const DANGERS = tableOf<Rule<DangerKind | undefined>>({
  push: (options, refs) =>
    history(
      !options.has('-n --dry-run') &&
        (options.has('-f -d --force-with-lease --delete --mirror --prune') || refs.some((ref) => /^[+:]./.test(ref))),
    ),
  branch: (options) => history(options.has('-D') || (options.has('-d --delete') && options.has('-f --force'))),
  'filter-branch filter-repo': (options) => history(!options.has('--analyze --dry-run')),
  reflog: (_, [verb]) => history(verb === 'expire' || verb === 'delete' || verb === 'drop'),
  'update-ref': (options) => history(options.has('-d')),
  gc: (options) => history(valuesOf(options.values('--prune')).some((age) => age === 'now' || age === 'all')),
  prune: (options) => history(!options.has('-n --dry-run')),
  reset: (options) => discard(options.has('--hard')),
  clean: (options) => discard(!options.has('-n --dry-run')),
  checkout: (options, paths) => discard(options.has('-f --force') || paths.some(isBroad)),
  switch: (options) =>
    discard(options.has('-f --discard-changes') || options.flags.some(({ name }) => name === '--force')),
  restore: (options, paths) =>
    discard(paths.some(isBroad) && (!options.has('-S --staged') || options.has('-W --worktree'))),
  stash: (_, [verb]) => discard(verb === 'clear' || verb === 'drop'),
  worktree: (options, [verb]) => discard(verb === 'remove' && options.has('-f --force')),
  submodule: (options, [verb]) => discard(verb === 'deinit' && options.has('-f --force')),
  'read-tree': (options) => discard(options.has('--reset') && options.has('-u')),
  rm: (options) => discard(options.has('-r') && options.has('-f --force') && !options.has('--cached -n --dry-run')),
})

const READERS = tableOf<Rule<boolean>>({
  [`status log diff show blame annotate shortlog describe grep whatchanged rev-parse rev-list name-rev merge-base cherry
    ls-files ls-tree cat-file show-ref show-branch for-each-ref diff-tree diff-index diff-files range-diff check-ignore
    check-attr count-objects version`]: () => true,
  'ls-remote': (options) => options.hasOnly('-h -t -q --heads --branches --tags --refs --symref'),
  'branch tag': (options, names) => options.hasOnly(LISTING) && (names.length === 0 || options.has('-l --list')),
  remote: (_, [verb]) => verb === undefined || verb === 'get-url' || verb === 'show',
  stash: (_, [verb]) => verb === 'list' || verb === 'show',
  'worktree submodule notes': (_, [verb]) => verb === undefined || verb === 'list' || verb === 'status',
  reflog: (_, [verb]) => verb === undefined || verb === 'show' || verb === 'HEAD',
  'symbolic-ref': (options, names) => names.length === 1 && options.hasOnly('-q --short'),
  config: (options, [first = '', ...rest]) =>
    options.hasOnly('-l --list --get --get-all --get-regexp --global --local --system --show-origin --show-scope') &&
    (first === 'get' || (rest.length === 0 && first !== 'edit')),
})
/** These tell reading from writing by their operands, so no word may expand into several. */
const NEEDS_EXACT = setOf('branch tag remote stash worktree submodule notes reflog symbolic-ref config')

export function judgeGit({ args, reading }: Call): Verdict {
  const globals = new Options(args, GLOBAL_VALUED, true)
  const [verb, ...rest] = globals.operands
  const name = verb?.value ?? 'version'
  const options = new Options(rest, VALUED.get(name))
  const operands = valuesOf(options.operands)
  const kind = options.has('--help') ? undefined : DANGERS.get(name)?.(options, operands)
  reading.subshell(() => {
    for (const folder of globals.values('-C')) reading.changeFolder(folder)
    if (SHOWS_CONTENT.has(name)) reading.read(filesOf(name, options))
    if (CHANGES_FILES.has(name)) reading.change(name === 'checkout' ? pathspecs(rest) : options.operands)
  })
  return {
    isReadOnly:
      globals.hasOnly(GLOBAL_HARMLESS) &&
      args.slice(0, args.length - rest.length).every(isExact) &&
      lacksFlags(rest, `--output --ext-diff ${name === 'grep' ? '-O --open-files-in-pager' : ''}`) &&
      // `git stash -u list` would take `list` for a path.
      (!NEEDS_EXACT.has(name) || (rest.every(isExact) && (name !== 'stash' || rest[0] === options.operands[0]))) &&
      (READERS.get(name)?.(options, operands) ?? false),
    danger: kind && danger(kind),
    output: name === 'ls-files' ? { items: [SOME_FILES] } : undefined,
    starts: name === 'submodule' && operands[0] === 'foreach' ? [inEachSubmodule(rest)] : undefined,
    spellings: [['git', ...valuesOf(globals.operands)].join(' ')],
  }
}

function inEachSubmodule(args: Word[]): Word[] {
  const command = new Options(args.slice(valuesOf(args).indexOf('foreach') + 1), '', true).operands
  return [literal('sh'), literal('-c'), joined(command, ' ')]
}

function filesOf(verb: string, options: Options): Word[] {
  const files = options.operands.slice(verb === 'grep' && !options.has('-e') ? 1 : 0)
  // `HEAD:.env` names a file too.
  return files.map((word) => ({ ...word, value: word.value.replace(/^([^:]{2,})?:/, '') }))
}

function pathspecs(args: Word[]): Word[] {
  const start = valuesOf(args).indexOf('--')
  return start < 0 ? [] : args.slice(start + 1)
}
