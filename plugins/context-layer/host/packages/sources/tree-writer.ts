import { createWriteStream } from 'node:fs'
import { mkdir, symlink } from 'node:fs/promises'
import nodePath, { dirname, join, win32, type PlatformPath } from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { tooLarge, type Bounds } from './limits.ts'

export const IGNORED_FOLDERS = ['.git', '__MACOSX']

export type Entry = { path: string } & (
  | { type: 'folder' }
  | { type: 'link'; target: string }
  | { type: 'file'; size: number; mode: number; open: () => Readable | Promise<Readable> }
)

/** The one way by which a source's entries reach the disk. Throws at the first that is out of bounds. */
export async function writeTree(
  entries: AsyncIterable<Entry>,
  root: string,
  { limits, signal }: Bounds,
): Promise<void> {
  const links: { target: string; path: string }[] = []
  let count = 0
  let bytes = 0
  await mkdir(root, { recursive: true })
  for await (const entry of entries) {
    signal.throwIfAborted()
    const parts = partsOf(entry.path)
    if (entry.type === 'file') bytes += entry.size
    if (bytes > limits.unpackedBytes) throw tooLarge('The unpacked content', limits.unpackedBytes)
    if (++count > limits.entries) throw new CodedError('too-large', `There are more than ${limits.entries} files`)
    if (parts.length > limits.depth) {
      throw new CodedError('too-large', `"${entry.path}" lies more than ${limits.depth} folders deep`)
    }
    if (parts.some((part) => IGNORED_FOLDERS.includes(part))) continue
    const path = join(root, ...parts)
    await mkdir(entry.type === 'folder' ? path : dirname(path), { recursive: true })
    if (entry.type === 'link') links.push({ target: entry.target, path })
    if (entry.type !== 'file') continue
    const mode = entry.mode & 0o111 ? 0o755 : 0o644
    await pipeline(await entry.open(), createWriteStream(path, { mode }), { signal })
  }
  // Last, when every folder exists, so that nothing is ever written through a link.
  for (const { target, path } of links) await symlink(target, path)
}

/** The names in an entry's path. Throws for a path that could leave its folder. */
export function partsOf(path: string, platform: PlatformPath = nodePath): string[] {
  const parts = path.split(/[\\/]/).filter((part) => part !== '' && part !== '.')
  // Windows drops dots and spaces at a name's end, and reads a colon as a drive or a hidden stream.
  const unsafe = platform.sep === '\\' ? /^[. ]+$|:/ : /^\.\.$/
  if (!win32.isAbsolute(path) && !parts.some((part) => unsafe.test(part))) return parts
  throw new CodedError('outside', `The entry "${path}" leads outside its folder`)
}

export function notAFile(path: string): CodedError {
  return new CodedError('invalid', `"${path}" is not a file, a folder or a link`)
}
