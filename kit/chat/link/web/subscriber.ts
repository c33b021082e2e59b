import type { Dispose } from '../../../base/observable.ts'
import type { Cursors, Frame } from '../protocol.ts'

/** How late a heartbeat or a poll's answer may be before the connection counts as stalled. */
export const GRACE_MS = 4000

/** What a transport needs of the link. */
export interface Subscriber {
  cursors: () => Cursors
  /** Fires when a topic is added or dropped. */
  onTopicsChange: (listener: () => void) => Dispose
  /** Gets every answer from the host, an empty one too. */
  receive: (frames: Frame[]) => void
}
