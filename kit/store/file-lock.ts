import { lstat, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { hasCode } from '../base/errors.ts'
import { unwritable } from './file-faults.ts'
import { isMarkOfLiveProcess, OWN_MARK } from './process-mark.ts'

/** Our edits take milliseconds. A holder that looks dead gets this long, since it may live in another container. */
const DEAD_HOLDER_MS = 2000
/** One that lives may be stalled in mid-edit, and would write over ours. But its id may be another program's by now. */
const LIVE_HOLDER_MS = 60_000
const RETRY_MS = 15
const MAX_MARK_BYTES = 64

/**
 * Runs a short edit of `file` while no other host on the same DSH_HOME does.
 * proper-lockfile would do this, but it patches `fs` and `process`, which are the host's.
 */
export async function withFileLock<T>(file: string, edit: () => Promise<T>): Promise<T> {
  const lock = `${file}.lock`
  await take(lock).catch(unwritable(file))
  try {
    return await edit()
  } finally {
    await remove(lock)
  }
}

async function take(lock: string): Promise<void> {
  await mkdir(dirname(lock), { recursive: true, mode: 0o700 })
  while (!(await tryToTake(lock))) await sleep(RETRY_MS)
}

async function tryToTake(lock: string): Promise<boolean> {
  try {
    await writeFile(lock, OWN_MARK, { flag: 'wx' })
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
  if (await isAbandoned(lock)) await remove(lock)
  await remove(breaking)
}

async function isAbandoned(lock: string): Promise<boolean> {
  // The holder may have let go by now.
  const held = await lstat(lock).catch(() => undefined)
  const age = held ? Math.abs(Date.now() - held.mtimeMs) : 0
  if (!held || age < DEAD_HOLDER_MS) return false
  // In a repository, anything can have this name.
  if (age > LIVE_HOLDER_MS || !held.isFile() || held.size > MAX_MARK_BYTES) return true
  return !isMarkOfLiveProcess(await readFile(lock, 'utf8').catch(() => OWN_MARK))
}

function remove(lock: string): Promise<void> {
  return rm(lock, { recursive: true, force: true })
}
