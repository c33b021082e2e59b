import { hasCode } from '../base/errors.ts'

/** Whether the process that left a file behind still runs. */
export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return !hasCode(error, 'ESRCH')
  }
}
