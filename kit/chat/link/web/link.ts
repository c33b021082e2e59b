import { toFailure, type Failure } from '../../../base/errors.ts'
import { Cell, type Dispose } from '../../../base/observable.ts'
import { ABSENT, type Api, type Caller, type Cursor, type Frame, type Topic } from '../protocol.ts'
import { catchUp, followByPolling } from './polling.ts'
import { post, unreachable } from './post.ts'
import { LinkSocket } from './socket.ts'
import type { Subscriber } from './subscriber.ts'

const CALL_TIMEOUT_MS = 30_000
const FIRST_RETRY_MS = 250
const LAST_RETRY_MS = 2000

interface Subscription {
  cursor: Cursor | null
  replace: (state: unknown) => void
  apply: (events: unknown[]) => void
}

/** A page's end of the link. It reconnects by itself and resumes each topic from its last frame. */
export class Link {
  /** Why the host is out of reach, while it is. */
  readonly outage = new Cell<Failure | undefined>(undefined)
  readonly #base: string
  readonly #subscriptions = new Cell<ReadonlyMap<string, Subscription>>(new Map())
  readonly #lifetime = new AbortController()
  #socket: LinkSocket | undefined
  #retryMs = FIRST_RETRY_MS

  constructor(base: string) {
    this.#base = base
    // Topics that are followed straight away then go with the first request.
    queueMicrotask(() => void this.#stayConnected())
  }

  caller<Calls extends Api>(prefix: string): Caller<Calls> {
    return (name, input) =>
      this.#socket?.isWorking
        ? this.#socket.call(`${prefix}.${name}`, input)
        : post(`${this.#base}/call/${prefix}.${name}`, input, { silenceMs: CALL_TIMEOUT_MS })
  }

  /**
   * Reports each new state of a topic. Nothing is reported while the topic does not exist,
   * so a page keeps what it last saw. A topic has one follower at a time.
   */
  follow<State, Event>(topic: Topic<State, Event>, onState: (state: State) => void): Dispose {
    let state: State
    const subscription: Subscription = {
      cursor: null,
      replace: (snapshot) => {
        onState((state = snapshot as State))
      },
      apply: (events) => {
        onState((state = (events as Event[]).reduce(topic.reduce, state)))
      },
    }
    this.#subscriptions.set(new Map(this.#subscriptions.get()).set(topic.name, subscription))
    return () => {
      this.#subscriptions.set(new Map([...this.#subscriptions.get()].filter(([, other]) => other !== subscription)))
    }
  }

  close(): void {
    this.#lifetime.abort()
  }

  async #stayConnected(): Promise<void> {
    const { signal } = this.#lifetime
    const subscriber: Subscriber = {
      cursors: () => Object.fromEntries([...this.#subscriptions.get()].map(([name, { cursor }]) => [name, cursor])),
      onTopicsChange: this.#subscriptions.subscribe,
      receive: (frames) => {
        this.#retryMs = FIRST_RETRY_MS
        this.outage.set(undefined)
        for (const frame of frames) this.#receive(frame)
      },
    }
    const report = (error: unknown): void => this.outage.set(toFailure(error))
    const pollUrl = `${this.#base}/poll`
    const socketUrl = new URL(`${this.#base}/socket`, location.href)
    // The connection that loaded the page is still open, so this is several round trips ahead of a socket.
    await catchUp(pollUrl, subscriber, signal).catch(report)
    while (!signal.aborted) {
      // The host's desktop app has a scheme of its own, and no sockets.
      if (socketUrl.protocol.startsWith('http')) this.#socket = new LinkSocket(socketUrl, subscriber, signal)
      if (await this.#socket?.ended) report(unreachable())
      else await followByPolling(pollUrl, subscriber, signal).catch(report)
      await new Promise((resolve) => setTimeout(resolve, this.#retryMs))
      this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS)
    }
  }

  #receive(frame: Frame): void {
    const subscription = this.#subscriptions.get().get(frame.topic)
    if (!subscription) return
    if (frame.kind === 'absent') {
      subscription.cursor = ABSENT
    } else if (frame.kind === 'snapshot') {
      subscription.cursor = { feed: frame.feed, number: frame.number }
      subscription.replace(frame.state)
    } else if (subscription.cursor?.number === frame.number - 1) {
      // Any other number is a frame that crossed with our cursors on the wire, and is sent again in order.
      subscription.cursor = { feed: subscription.cursor.feed, number: frame.number }
      subscription.apply(frame.events)
    }
  }
}
