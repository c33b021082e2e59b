import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isMarkOfLiveProcess, OWN_MARK } from './process-mark.ts'

const PARTIAL_NAME = /^\.sidekick-(\d+-\d+)-\d+\.partial$/

let count = 0

export function isPartialFile(name: string): boolean {
  return PARTIAL_NAME.test(name)
}

/**
 * Gives `write` a hidden path in `folder`, to fill and then rename. Whatever is left at that path is removed: now, or
 * after a kill by the next write in the folder.
 */
export async function withPartialFile<T>(folder: string, write: (partial: string) => Promise<T>): Promise<T> {
  for (const name of await readdir(folder)) {
    const mark = PARTIAL_NAME.exec(name)?.[1]
    if (mark && !isMarkOfLiveProcess(mark)) await rm(join(folder, name), { recursive: true, force: true })
  }
  const partial = join(folder, `.sidekick-${OWN_MARK}-${++count}.partial`)
  try {
    return await write(partial)
  } catch (error) {
    await rm(partial, { force: true })
    throw error
  }
}
