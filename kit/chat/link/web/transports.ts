import { CodedError } from '../../../base/errors.ts'
import type { Dispose } from '../../../base/observable.ts'
import { HEARTBEAT_MS, POLL_MS, type Cursors, type Frame } from '../protocol.ts'
import { post } from './post.ts'

/** How late a heartbeat or a poll's answer may be before the connection counts as stalled. */
const GRACE_MS = 4000

export interface Subscriber {
  cursors: () => Cursors
  /** Fires when a topic is added or dropped. */
  onTopicsChange: (listener: () => void) => Dispose
  /** Gets every answer from the host, an empty one too. */
  receive: (frames: Frame[]) => void
}

/** Follows over one WebSocket until it closes or stalls. Resolves to whether the host ever answered on it. */
export function followBySocket(url: string, subscriber: Subscriber, signal: AbortSignal): Promise<boolean> {
  const address = new URL(url, location.href)
  if (!address.protocol.startsWith('http')) return Promise.resolve(false)
  address.protocol = address.protocol.replace('http', 'ws')
  return new Promise((resolve) => {
    const socket = new WebSocket(address)
    let answered = false
    const sendCursors = (): void => {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(subscriber.cursors()))
    }
    const stopSending = subscriber.onTopicsChange(sendCursors)
    const end = (): void => {
      stopSending()
      clearTimeout(stall)
      signal.removeEventListener('abort', end)
      socket.onmessage = socket.onclose = null
      socket.close()
      resolve(answered)
    }
    let stall = setTimeout(end, GRACE_MS)
    signal.addEventListener('abort', end)
    socket.onopen = sendCursors
    socket.onclose = end
    socket.onmessage = (message: MessageEvent<string>) => {
      answered = true
      clearTimeout(stall)
      stall = setTimeout(end, HEARTBEAT_MS + GRACE_MS)
      subscriber.receive(JSON.parse(message.data) as Frame[])
    }
  })
}

/** Follows by long polling, for as long as the host answers. Always ends by rejecting. */
export async function followByPolling(url: string, subscriber: Subscriber, signal: AbortSignal): Promise<never> {
  // An up-to-date poll would be held. One for an unknown topic is answered at once, which shows that the host is there.
  await post(url, { '': null }, AbortSignal.any([signal, AbortSignal.timeout(GRACE_MS)]))
  subscriber.receive([])
  while (!signal.aborted) {
    const outdated = new AbortController()
    const stopWatching = subscriber.onTopicsChange(() => {
      outdated.abort()
    })
    try {
      const limits = [signal, outdated.signal, AbortSignal.timeout(POLL_MS + GRACE_MS)]
      subscriber.receive((await post(url, subscriber.cursors(), AbortSignal.any(limits))) as Frame[])
    } catch (error) {
      if (!outdated.signal.aborted) throw error
    } finally {
      stopWatching()
    }
  }
  throw new CodedError('unreachable', 'The link was closed')
}
