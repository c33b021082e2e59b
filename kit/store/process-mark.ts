// A lock or a half-written file says whose it is, so that what a killed host has left can be told from what is in use.
import { isAnotherLiveProcess } from '../base/node/is-alive.ts'

/** With the start time, since a host in a container gets the same process id each time. */
export const OWN_MARK = `${process.pid}-${Math.floor(performance.timeOrigin)}`

export function isMarkOfLiveProcess(mark: string): boolean {
  const [pid = 0, startedAt = 0] = mark.split('-').map(Number)
  return mark === OWN_MARK || isAnotherLiveProcess(pid, startedAt)
}
