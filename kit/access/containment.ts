import { realpath } from 'node:fs/promises'
import nodePath, { basename, dirname, join, type PlatformPath } from 'node:path'
import { hasCode } from '../base/errors.ts'

/** Whether `path` is `root` or lies under it. Pass real paths: this does not look at the disk. */
export function isInside(root: string, path: string, platform: PlatformPath = nodePath): boolean {
  const relative = platform.relative(root, path)
  return relative !== '..' && !relative.startsWith(`..${platform.sep}`) && !platform.isAbsolute(relative)
}

/** The real path, also of a file that does not exist, so that a refusal does not reveal which files do. */
export async function realPathOf(path: string): Promise<string> {
  try {
    return await realpath(path)
  } catch (error) {
    if (!hasCode(error, 'ENOENT', 'ENOTDIR') || dirname(path) === path) throw error
    return join(await realPathOf(dirname(path)), basename(path))
  }
}
