import { mkdir, rm, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { hasCode } from '../base/errors.ts'

/** Our locked edits take milliseconds, so a lock this old was left by a process that died. */
const ABANDONED_AFTER_MS = 5000
const RETRY_MS = 15

/**
 * Runs a short edit of `file` while no other host on the same DSH_HOME does.
 * proper-lockfile would do this, but it patches `fs` and `process`, which are the host's.
 */
export async function withFileLock<T>(file: string, edit: () => Promise<T>): Promise<T> {
  const lock = `${file}.lock`
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
  while (!(await tryToTake(lock))) await sleep(RETRY_MS)
  try {
    return await edit()
  } finally {
    await rm(lock, { recursive: true, force: true })
  }
}

async function tryToTake(lock: string): Promise<boolean> {
  try {
    await mkdir(lock)
    return true
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error
  }
  if (await isAbandoned(lock)) await breakLock(lock)
  return false
}

/** Under a lock of its own, or the second of two waiters would break the lock that the first has just taken. */
async function breakLock(lock: string): Promise<void> {
  const breaking = `${lock}.break`
  if (!(await tryToTake(breaking))) return
  if (await isAbandoned(lock)) await rm(lock, { recursive: true, force: true })
  await rm(breaking, { recursive: true, force: true })
}

async function isAbandoned(lock: string): Promise<boolean> {
  // The holder may have let go by now.
  const held = await stat(lock).catch(() => undefined)
  return held !== undefined && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_AFTER_MS
}
