import { spawnSync, type ChildProcess } from 'node:child_process'

/** Spawn with this what `endProcessTree` is to end. */
export const OWN_GROUP = { detached: process.platform !== 'win32', windowsHide: true }

/** Signals the child and all that it has started. Synchronous, so that it also works while the host exits. */
export function endProcessTree({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return
  try {
    if (OWN_GROUP.detached) process.kill(-pid, signal)
    // On Windows the id of a process that has ended may be another's by now.
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true })
  } catch {
    // They have all ended.
  }
}
