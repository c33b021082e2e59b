import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'

export type DiskState = Map<string, { size: number; modifiedAt: number }>

/** Every file under `folder`, except installed packages. */
export async function diskState(folder: string, state: DiskState = new Map()): Promise<DiskState> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (entry.isDirectory() && entry.name !== 'node_modules') await diskState(path, state)
    // An atomic write's temporary file can be gone by now.
    const stats = entry.isFile() ? await stat(path).catch(() => undefined) : undefined
    if (stats) state.set(path, { size: stats.size, modifiedAt: stats.mtimeMs })
  }
  return state
}

/** The files that are new or were written to, with their sizes. */
export function writtenBetween(before: DiskState, after: DiskState): Map<string, number> {
  const written = [...after].filter(([path, { modifiedAt }]) => before.get(path)?.modifiedAt !== modifiedAt)
  return new Map(written.map(([path, { size }]) => [path, size]))
}
