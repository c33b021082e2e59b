import type { Dispose, Observable } from '../../../kit/base/observable.ts'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import { PRESENCE_MS } from '../constants.ts'
import type { SetupApi } from '../setup-protocol.ts'

/** A desktop stays on when its user walks away, which is just when the phone should ring. */
const AWAY_AFTER_MS = 60_000

/** Tells the bridge which conversation this page shows, and whether anyone is at it. */
export function reportPresence(call: Caller<SetupApi>, conversationId: Observable<string | undefined>): Dispose {
  let usedAt = Date.now()
  let wasWatched = false
  const isWatched = (): boolean => !document.hidden && Date.now() - usedAt < AWAY_AFTER_MS
  let reportedId: string | undefined
  const report = (): void => {
    wasWatched = isWatched()
    reportedId = conversationId.get()
    // The next report makes up for one that is lost.
    call('desktopShows', { conversationId: reportedId, isWatched: wasWatched }).catch(() => undefined)
  }
  const reportChange = (): void => {
    if (wasWatched !== isWatched() || reportedId !== conversationId.get()) report()
  }
  const noteUse = (): void => {
    usedAt = Date.now()
    reportChange()
  }
  const listening = new AbortController()
  const options = { signal: listening.signal, capture: true, passive: true }
  for (const type of ['pointermove', 'pointerdown', 'keydown']) addEventListener(type, noteUse, options)
  addEventListener('focus', report, { signal: listening.signal })
  document.addEventListener('visibilitychange', noteUse, options)
  const repeat = setInterval(() => wasWatched && report(), PRESENCE_MS)
  const stopWatching = conversationId.subscribe(reportChange)
  report()
  return () => {
    listening.abort()
    clearInterval(repeat)
    stopWatching()
  }
}
