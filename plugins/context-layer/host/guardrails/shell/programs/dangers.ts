// Programs that can wreck files, disks or the running system.
import type { Danger } from '../analysis.ts'
import type { Call, DangerRule } from '../call.ts'
import { danger, dangerIf } from '../danger.ts'
import { Options } from '../options.ts'
import { isDisk, isSystemFile } from '../paths.ts'
import type { Reading } from '../reading.ts'
import { tableOf } from '../tables.ts'
import { valuesOf, type Word } from '../word.ts'
import { dangerOfScript } from './shells.ts'

const OPENS_OR_LOCKS_OUT = /^[0-7]{2,3}[2367]$|^0+$|[ao][ugo]*[+=][rxX]*w|^[au][go]*-[wx]*r/

export function deletesTree(targets: Word[], reading: Reading): Danger {
  return danger('recursive-delete', reading.hasVital(targets))
}

const says = ({ args }: Call, pattern: RegExp): boolean => args.some((word) => pattern.test(word.value))
const writesDisk = ({ args, reading }: Call): Danger => danger('disk-write', reading.pathsOf(args).some(isDisk))

export const DANGERS = tableOf<DangerRule>({
  'rm unlink'({ args, reading }) {
    const options = new Options(args)
    const isRecursive = options.has('-r -R --recursive') || args.some((word) => word.isTree)
    return isRecursive
      ? deletesTree(options.operands, reading)
      : dangerIf(reading.hasVital(options.operands), 'recursive-delete')
  },
  'rimraf del-cli': ({ args, reading }) => deletesTree(new Options(args).operands, reading),
  'rd rmdir del erase': (call) =>
    says(call, /^(\/\w)*\/s(\/\w)*$/i)
      ? deletesTree(
          call.args.filter((word) => !/^(\/\w)+$/.test(word.value)),
          call.reading,
        )
      : undefined,
  rsync({ args, reading }) {
    const options = new Options(args, '-e --exclude --include')
    const deletes = options.flags.some(({ name }) => name.startsWith('--del')) && !options.has('-n --dry-run')
    return deletes ? deletesTree(options.operands.slice(-1), reading) : undefined
  },
  robocopy: (call) => (says(call, /^\/(mir|purge)$/i) ? deletesTree(call.args.slice(1, 2), call.reading) : undefined),
  mv: ({ args, reading }) => dangerIf(reading.hasVital(new Options(args, '-t').operands.slice(0, -1)), 'system-files'),

  'chmod chown chgrp'({ name, args, reading }) {
    const options = new Options(args)
    const [mode, ...files] = options.operands
    if (!options.has('-R --recursive') && !args.some((word) => word.isTree))
      return dangerIf(reading.hasVital(files), 'permissions')
    if (reading.hasVital(files)) return danger('permissions', true)
    const isDrastic = name === 'chmod' && OPENS_OR_LOCKS_OUT.test(mode?.value ?? '')
    return dangerIf(isDrastic || reading.pathsOf(files).some(isSystemFile), 'permissions')
  },
  'icacls takeown': (call) =>
    says(call, /^\/[tr]$/i)
      ? danger('permissions', call.reading.hasVital(call.args.filter((word) => !word.value.startsWith('/'))))
      : undefined,

  'mkfs mke2fs mkswap mkdosfs mkntfs newfs blkdiscard shred': writesDisk,
  wipefs: (call) => (new Options(call.args).has('-a -o --all --offset') ? writesDisk(call) : undefined),
  'fdisk sfdisk cfdisk gdisk sgdisk parted': (call) =>
    says(call, /^(-l|-p|-d|--list|--print|--dump|print)$/) && !says(call, /^(mk|rm$|-[Zzo]$)/)
      ? undefined
      : says(call, /^(mklabel|-Z|--zap-all)$/)
        ? writesDisk(call)
        : danger('disk-write'),
  cryptsetup: (call) => (says(call, /^(luksFormat|luksErase|erase)$/) ? writesDisk(call) : undefined),
  diskutil: (call) =>
    says(call, /^(erase|zero|random|secureErase|partitionDisk|reformat)/i) ? danger('disk-write', true) : undefined,
  format: (call) => (says(call, /^[a-z]:\\?$/i) ? danger('disk-write', true) : undefined),
  'diskpart lvremove vgremove pvremove': () => danger('disk-write'),
  wsl: (call) => dangerIf(says(call, /^--unregister$/), 'disk-write'),
  'zfs zpool vssadmin': (call) => dangerIf(says(call, /^(destroy|delete)$/i), 'disk-write'),

  'shutdown reboot halt poweroff': (call) => dangerIf(!says(call, /^(-c|\/a)$/), 'power'),
  systemctl: (call) => dangerIf(says(call, /^(poweroff|reboot|halt|kexec|suspend|hibernate|rescue)$/), 'power'),
  'init telinit': (call) => dangerIf(says(call, /^[016]$/), 'power'),
  // The first argument may be the signal, as in `kill -1 123`.
  kill: ({ args }) =>
    dangerIf(
      valuesOf(args)
        .slice(1)
        .some((target) => target === '-1' || target === '1'),
      'kill-all',
    ),
  killall5: () => danger('kill-all'),
  'pkill killall'({ args }) {
    const options = new Options(
      args.filter((word) => !/^-[A-Z]{3,}$/.test(word.value)),
      '-u -U -P --user --signal',
    )
    const isEveryProcess = options.operands.length === 0 && options.has('-u -U --user')
    return dangerIf(isEveryProcess || valuesOf(options.operands).some((name) => /^\.?\*?$/.test(name)), 'kill-all')
  },
  crontab: (call) => dangerIf(says(call, /^-r$/), 'system-files'),
  'reg bcdedit': (call) => dangerIf(says(call, /^\/?delete$/i), 'system-files'),

  'python node perl ruby php bun deno'(call) {
    const options = new Options(call.args, '-c -m -e -p -r -W -X --eval --print', true)
    const [code] = options.values(call.name === 'php' ? '-r' : '-c -m -e -p --eval --print')
    // With a program of its own, the interpreter takes its input as data.
    if (code) return /^[$`]/.test(code.value) && code.origin ? dangerOfScript(call, code) : undefined
    return options.has('-v -V --version') ? undefined : dangerOfScript(call, options.operands[0])
  },
})
