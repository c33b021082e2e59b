import { realpathSync } from 'node:fs'
import nodePath, { basename, dirname, join, type PlatformPath } from 'node:path'
import { hasCode } from '../base/errors.ts'

/** Whether `path` is `root` or lies under it. Pass real paths: this does not look at the disk. */
export function isInside(root: string, path: string, platform: PlatformPath = nodePath): boolean {
  const relative = platform.relative(root, path)
  return relative !== '..' && !relative.startsWith(`..${platform.sep}`) && !platform.isAbsolute(relative)
}

/**
 * The real path, also of a file that does not exist, so that a refusal does not reveal which files do.
 * Synchronous, because tool calls wait for it, and the thread pool is busy with the host's log just then.
 */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    if (!hasCode(error, 'ENOENT', 'ENOTDIR') || dirname(path) === path) throw error
    return join(realPathOf(dirname(path)), basename(path))
  }
}
