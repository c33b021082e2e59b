import { posix, win32 } from 'node:path'
import type { Place } from './analysis.ts'
import { list } from './tables.ts'

const SYSTEM_FOLDERS = list(`/bin /boot /dev /etc /home /lib /lib64 /opt /proc /root /sbin /srv /sys /usr /usr/bin
  /usr/lib /usr/local /usr/sbin /usr/share /var /var/lib /mnt/c/Users /Applications /Library /System /Users /Volumes
  /private/etc /private/var`)
const WINDOWS_FOLDERS = ['/Windows/System32', '/Program Files', '/Program Files (x86)', '/ProgramData', '/Users']
const SYSTEM_FILE = /^\/(etc|boot|s?bin|lib(64)?|usr\/(s?bin|lib)|System|private\/etc)\/|^[a-z]:\\windows\\(?!temp\b)/i
const DISK =
  /^\/dev\/([shv]d[a-z*?[]|xvd|nvme|mmcblk|r?disk|md\d|dm-|mapper\/|loop\d|k?mem$)|^\\\\\.\\(physicaldrive|[a-z]:)/i
const STREAM = /^(\/dev\/(null|zero|tty|std(in|out|err)|fd\/[012]))$/
const EVERYTHING = /^(\*+|\*?\.\*)$/

export function isWindows(place: Place): boolean {
  return /^([a-z]:|\\\\)/i.test(place.home)
}

export function resolvePath(path: string, place: Place): string {
  if (DISK.test(path)) return path
  if (!isWindows(place)) return posix.resolve(place.cwd, path)
  // Git Bash writes C:\ as /c/. A bare drive is taken as its root.
  const native = path.replace(/^\/([a-z])(\/|$)/i, '$1:/').replace(/^[a-z]:$/i, '$&/')
  return win32.resolve(place.cwd, native.replace(/^\\\\\?\\/, ''))
}

export function isDisk(path: string): boolean {
  return DISK.test(path)
}

/** A device that holds no data, such as /dev/null. */
export function isStream(path: string): boolean {
  return STREAM.test(path)
}

export function isSystemFile(path: string): boolean {
  return SYSTEM_FILE.test(path)
}

/** Whether the path is, matches or empties the root, a system folder, the home folder or a folder above one. */
export function isVital(path: string, place: Place): boolean {
  const segments = segmentsOf(path)
  while (EVERYTHING.test(segments.at(-1) ?? '')) segments.pop()
  const drive = /^[a-z]:/i.exec(path)?.[0]
  const folders = drive ? WINDOWS_FOLDERS.map((folder) => drive + folder) : SYSTEM_FOLDERS
  const patterns = segments.map(wildcardPattern)
  return [place.home, ...folders]
    .map(segmentsOf)
    .some((folder) => patterns.length <= folder.length && patterns.every((each, at) => each.test(folder[at] ?? '')))
}

function segmentsOf(path: string): string[] {
  return path.split(/[\\/]/).filter(Boolean)
}

// Letter case is ignored, as it is on the disks of Windows and macOS.
function wildcardPattern(segment: string): RegExp {
  const source = segment
    .replace(/\[[^[\]]+\]/g, '?')
    .replace(/[^\w*?]/g, '\\$&')
    .replace(/[*?]+/g, (run) => (run.includes('*') ? '.*' : '.'.repeat(run.length)))
  return new RegExp(`^${source}$`, 'i')
}
