import { Cell, type Dispose } from '../../../kit/base/observable.ts'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { PLUGIN } from '../constants.ts'
import { setupTopic, type SetupState } from '../setup-state.ts'
import type { SetupApi } from '../setup-protocol.ts'

/** Undefined while the bridge is not running. */
export const setupState = new Cell<SetupState | undefined>(undefined)

export function followSetup(link: Link): Dispose {
  const unfollow = link.follow(setupTopic, (state) => setupState.set(state))
  return () => {
    unfollow()
    setupState.set(undefined)
  }
}

export function setupCaller(link: Link): Caller<SetupApi> {
  return link.caller<SetupApi>(PLUGIN)
}
