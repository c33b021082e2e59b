// Programs that run the command in their arguments.
import type { Call } from '../call.ts'
import { Options } from '../options.ts'
import { list, tableOf } from '../tables.ts'
import { isExact, literal, unknown, type Word } from '../word.ts'
import { isHarmlessSetting } from './environment.ts'

interface Wrapper {
  valued?: string
  /** How many operands come before the command. */
  skips?: number
  /** The flags with which it adds no effect of its own. Absent if it always may. */
  harmless?: string
  /** Flags that name the folder to run in. */
  folder?: string
  /** It only wraps after one of these words. */
  verbs?: string
  /** Programs that it also runs without a verb. */
  programs?: string
}

const WRAPPERS = tableOf<Wrapper>({
  'sudo doas gsudo pkexec': {
    valued: '-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir',
    folder: '-D --chdir',
  },
  env: { valued: '-u -C -S --unset --chdir --split-string', harmless: '-u --unset', folder: '-C --chdir' },
  nice: { valued: '-n --adjustment', harmless: '-n' },
  time: { valued: '-f -o --format --output', harmless: '-p -v' },
  timeout: { valued: '-k -s --kill-after --signal', skips: 1, harmless: '-k -s --foreground' },
  'command builtin': { harmless: '' },
  stdbuf: { valued: '-i -o -e', harmless: '-i -o -e' },
  xargs: {
    valued: '-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars',
    harmless: '-0 -d -I -L -n -P -r -t --null --no-run-if-empty --max-args',
  },
  exec: { valued: '-a' },
  'nohup setsid busybox toybox caffeinate unbuffer cross-env shx': {},
  'ionice strace ltrace': { valued: '-c -n -o -e -p -s' },
  'chroot flock taskset chrt': { valued: '-w -E', skips: 1 },
  parallel: { valued: '-j -n -I --jobs' },
  wsl: { valued: '-d -u --distribution --user --cd --unregister' },
  'npx pnpx bunx uvx': { valued: '-p --package --from' },
  'npm pnpm yarn bun bundle': { valued: '-C -w --filter --prefix', verbs: 'exec dlx x', programs: 'rimraf prisma' },
  'uv poetry pipenv conda mamba': { valued: '-n -p --name --with --python --project', verbs: 'run' },
})

interface Wrapped {
  isHarmless: boolean
  /** Moves to the wrapper's folder, and gives the command. */
  enter: () => Word[]
}

export function unwrap(call: Call): Wrapped | undefined {
  const { name, args, reading } = call
  const wrapper = WRAPPERS.get(name)
  if (!wrapper) return undefined
  const options = new Options(args, wrapper.valued, true)
  if (name === 'command' && options.has('-v -V')) return undefined
  let rest = [...options.values(name === 'env' ? '-S --split-string' : '').flatMap(split), ...options.operands]
  if (wrapper.verbs && !list(wrapper.programs ?? '').includes(rest[0]?.value ?? '')) {
    if (!list(wrapper.verbs).includes(rest[0]?.value ?? '')) return undefined
    rest = new Options(rest.slice(1), wrapper.valued, true).operands
  }
  rest = rest.slice(wrapper.skips)
  const start = rest.findIndex((word) => !/^(\w+=|-$)/.test(word.value))
  if (start < 0) return undefined
  const command = rest.slice(start)
  return {
    isHarmless:
      wrapper.harmless !== undefined &&
      options.hasOnly(wrapper.harmless) &&
      args.slice(0, -command.length).every(isExact) &&
      rest.slice(0, start).every((setting) => name === 'env' && isHarmlessSetting(setting)),
    enter() {
      for (const folder of options.values(wrapper.folder ?? '')) reading.changeFolder(folder)
      return name === 'xargs' ? withInput(command, options, call) : command
    },
  }
}

function split(word: Word): Word[] {
  return list(word.value.replace(/["']/g, '')).map(literal)
}

function withInput(command: Word[], options: Options, { input, reading }: Call): Word[] {
  const items = input.items ?? (input.text === undefined ? [unknown('$input')] : split(literal(input.text)))
  const added = items.map((item): Word => ({ ...item, text: '', certainty: 'unknown', origin: input.origin }))
  const marker = options.values('-I -J')[0]?.value ?? (options.has('-i --replace') ? '{}' : undefined)
  reading.spend(added.length * command.length)
  if (marker === undefined) return [...command, ...added]
  return command.flatMap((word) => {
    if (word.value === marker && added.length > 0) return added
    return word.value.includes(marker) ? { ...word, certainty: 'unknown', origin: input.origin } : word
  })
}
