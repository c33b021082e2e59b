// The programs that are known to change nothing. Whatever is not listed may.
import { lacksFlags, Options } from '../options.ts'
import { list, setOf, tableOf } from '../tables.ts'
import { isExact, valuesOf, type Word } from '../word.ts'
import { isPrintingAwk, isPrintingSed } from './text-scripts.ts'

type Rule = (args: Word[]) => boolean

const without =
  (flags: string): Rule =>
  (args) =>
    lacksFlags(args, flags)

/** For a program whose operand after the first `count` is a file to write. */
const operandsUpTo =
  (count: number, valued = ''): Rule =>
  (args) =>
    args.every(isExact) && new Options(args, valued, true).operands.length <= count

/** The arguments start with one of the verbs, in which a dot stands for a space. */
function verbs(names: string, refused = ''): Rule {
  const allowed = list(names).map((name) => name.split('.'))
  return (args) =>
    lacksFlags(args, refused) &&
    allowed.some((verb) => verb.every((part, at) => args[at]?.value === part && isExact(args[at])))
}

const PIP_WRITES = '--log --log-file --local-log --python --cache-dir'

const RULES = tableOf<Rule>({
  [`: true false cd pushd popd dirs pwd echo exit break continue sleep seq expr ls dir vdir cat tac nl head tail wc cut tr
    paste join comm column fold fmt rev expand od hexdump strings cmp diff grep egrep fgrep zcat jq stat du df
    basename dirname realpath readlink which whereis where type whoami id groups uname arch nproc uptime free ps pgrep
    printenv locale getconf lscpu lsblk cksum md5sum sha1sum sha256sum sha512sum shasum md5 findstr tasklist
    lsof netstat getent sw_vers systeminfo readelf zipinfo tokei`]: () => true,
  // With -v they evaluate an array index, which can hold a command.
  'test [': (args) =>
    args.every((word, at) => word.value !== '-v' && (word.certainty !== 'unknown' || isTestOperand(args, at))),
  printf: ([format]) => format !== undefined && isExact(format) && !/^-v|%[^a-z%]{0,9}n/.test(format.value),
  set: (args) => args.every((word) => isExact(word) && /^([-+][euxo]+|pipefail)$/.test(word.value)),
  command: (args) => /^-[vV]$/.test(args[0]?.value ?? ''),
  env: (args) => args.length === 0,
  hostname: (args) => args.length === 0,
  date: (args) =>
    args.every(isExact) &&
    lacksFlags(
      args.filter((word) => !word.value.startsWith('-I')),
      '-s --set',
    ) &&
    valuesOf(new Options(args, '-d -r').operands).every((format) => format.startsWith('+')),
  sed: isPrintingSed,
  'awk gawk mawk': isPrintingAwk,
  sort: (args) =>
    lacksFlags(args, '-o --output --compress-program') && !args.some((word) => /^\/o(ut\w*)?$/i.test(word.value)),
  uniq: operandsUpTo(1, '-f -s -w'),
  xxd: (args) => operandsUpTo(1, '-l -s -c -g')(args) && args.every((word) => !/^-[a-z]{2}/.test(word.value)),
  rg: without('--pre --hostname-bin'),
  'fd fdfind': without('-x -X --exec --exec-batch'),
  tree: without('-o -R'),
  file: without('-C --compile'),
  base64: without('-o --output'),
  yq: without('-i -s --inplace --in-place --split-exp --split-exp-file'),
  unzip: (args) =>
    /^-[lp]$/.test(args[0]?.value ?? '') &&
    args.slice(1).every((word) => word.certainty !== 'unknown' && !word.value.startsWith('-')),
  tar: ([mode, ...rest]) =>
    /^-?[zjJv]*t[zjJv]*f$/.test(mode?.value ?? '') && rest.every((word) => isExact(word) && !/^-|:/.test(word.value)),
  'npm pnpm': verbs(
    'ls list ll why explain root prefix view info outdated config.get config.list pkg.get search whoami',
    '--logs-dir --cache --pnpmfile',
  ),
  pip: verbs('list show freeze check', PIP_WRITES),
  python: verbs('-m.pip.list -m.pip.show -m.pip.freeze', PIP_WRITES),
  uv: verbs('pip.list pip.show pip.freeze pip.tree', '-p --python --cache-dir'),
  conda: verbs('list info env.list'),
  dotnet: verbs('--info --list-sdks --list-runtimes'),
  kubectl: verbs(
    'get describe logs top explain config.current-context config.get-contexts',
    '--kubeconfig --cache-dir --profile --profile-output',
  ),
  helm: verbs('list status history get', '--kubeconfig'),
  systemctl: verbs('status show cat is-active is-enabled list-units'),
  ss: without('-K -D --kill --diag'),
  go: (args) => verbs('version env list doc')(args) && args.every((word) => !/^-(?!(m|json|all)$)/.test(word.value)),
  'docker podman': verbs(
    'ps images logs inspect version info compose.ps compose.logs container.ls image.ls volume.ls network.ls',
  ),
  gh: verbs(
    'pr.view pr.list pr.diff pr.checks pr.status issue.view issue.list repo.view run.list run.view release.list release.view workflow.list auth.status search',
    '-w --web',
  ),
})

/** Others might take the flag for something else. */
const TELLS_VERSION =
  setOf(`node npm npx pnpm yarn bun deno tsc python pip uv ruby perl php java javac go cargo rustc gcc
  g++ clang make cmake dotnet docker kubectl terraform gh rg jq curl pytest ruff eslint psql mvn gradle poetry`)

export function isReadOnlyProgram(name: string, args: Word[]): boolean {
  const only = args.length === 1 && args.every(isExact) ? `${name} ${valuesOf(args).join('')}` : ''
  if (TELLS_VERSION.has(name) && /( --version|^(node|npm|pnpm|yarn|ruby) -v|^python -V|^java -version)$/.test(only))
    return true
  return RULES.get(name)?.(args) ?? false
}

/** An expansion is safe from being read as an operator when it follows one, or a comparison follows it. */
function isTestOperand(args: Word[], at: number): boolean {
  const isOperator = (word: Word | undefined, pattern: RegExp): boolean =>
    word !== undefined && isExact(word) && pattern.test(word.value)
  return (
    !args[at]?.maySplit &&
    (isOperator(args[at - 1], /^(-[b-np-z]|-L|!?=|-eq|-ne|-[lg][te])$/) ||
      isOperator(args[at + 1], /^(!?==?|-eq|-ne|-[lg][te])$/))
  )
}
