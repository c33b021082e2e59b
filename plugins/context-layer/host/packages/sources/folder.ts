import { createReadStream } from 'node:fs'
import { lstat, readdir, readlink, realpath } from 'node:fs/promises'
import { isAbsolute, join } from 'node:path'
import { isInside } from '../../../../../kit/access/containment.ts'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { IGNORED_FOLDERS, notAFile, type Entry } from './tree-writer.ts'

/** Links are given as links, never followed. */
export async function* folderEntries(root: string, folder = ''): AsyncGenerator<Entry> {
  for (const name of await readdir(join(root, folder))) {
    if (IGNORED_FOLDERS.includes(name)) continue
    const path = join(folder, name)
    const file = join(root, path)
    const stats = await lstat(file)
    if (stats.isSymbolicLink()) yield { type: 'link', path, target: await readlink(file) }
    else if (stats.isFile()) {
      yield { type: 'file', path, size: stats.size, mode: stats.mode, open: () => createReadStream(file) }
    } else if (stats.isDirectory()) {
      yield { type: 'folder', path }
      yield* folderEntries(root, path)
    } else throw notAFile(path)
  }
}

export async function requireContainedLinks(root: string): Promise<void> {
  const realRoot = await realpath(root)
  for await (const entry of folderEntries(root)) {
    if (entry.type !== 'link') continue
    // A broken link and a loop have no real path, and are refused with the rest.
    const real = await realpath(join(root, entry.path)).catch(() => undefined)
    if (real && isInside(realRoot, real) && !isAbsolute(entry.target)) continue
    throw new CodedError('outside', `The link "${entry.path}" leads to "${entry.target}", which is not in its package`)
  }
}
