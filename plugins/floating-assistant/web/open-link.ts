import type { Dispose } from '../../../kit/base/observable.ts'
import { OPEN_LINK } from '../constants.ts'

/** The host has no address for a conversation, so the resident window leads back by one of ours. */
export function followOpenLinks(open: (conversationId: string) => Promise<void>): Dispose {
  const follow = (): void => {
    if (!location.hash.startsWith(OPEN_LINK)) return
    open(location.hash.slice(OPEN_LINK.length)).catch(console.error)
    history.replaceState(history.state, '', location.pathname + location.search)
  }
  follow()
  addEventListener('hashchange', follow)
  return () => removeEventListener('hashchange', follow)
}
