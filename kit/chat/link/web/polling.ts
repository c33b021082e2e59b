import { POLL_MS, type Cursors, type Frame } from '../protocol.ts'
import { post, unreachable } from './post.ts'
import { GRACE_MS, type Subscriber } from './subscriber.ts'

/** Fetches what has been missed, and resolves at once if that is nothing. */
export async function catchUp(url: string, subscriber: Subscriber, signal: AbortSignal): Promise<void> {
  // An up-to-date poll would be held. One that also asks for an unknown topic is not.
  await poll(url, { ...subscriber.cursors(), '': null }, subscriber, signal)
}

/** Follows by long polling, for as long as the host answers. Always ends by rejecting. */
export async function followByPolling(url: string, subscriber: Subscriber, signal: AbortSignal): Promise<never> {
  await catchUp(url, subscriber, signal)
  while (!signal.aborted) {
    const outdated = new AbortController()
    const stopWatching = subscriber.onTopicsChange(() => {
      outdated.abort()
    })
    try {
      await poll(url, subscriber.cursors(), subscriber, AbortSignal.any([signal, outdated.signal]))
    } catch (error) {
      if (!outdated.signal.aborted) throw error
    } finally {
      stopWatching()
    }
  }
  throw unreachable()
}

async function poll(url: string, cursors: Cursors, subscriber: Subscriber, signal: AbortSignal): Promise<void> {
  subscriber.receive((await post(url, cursors, { signal, silenceMs: POLL_MS + GRACE_MS })) as Frame[])
}
