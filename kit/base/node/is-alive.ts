import { uptime } from 'node:os'
import { hasCode } from '../errors.ts'

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return !hasCode(error, 'ESRCH')
  }
}

/** Of the process that put its id into a file at that time. After a reboot, the id may be any program's. */
export function isAnotherLiveProcess(pid: number, writtenAt: number): boolean {
  return pid > 0 && pid !== process.pid && writtenAt > Date.now() - uptime() * 1000 && isAlive(pid)
}
