import { CodedError } from '../../../base/errors.ts'
import type { Dispose } from '../../../base/observable.ts'
import { checked } from '../../../base/schema.ts'
import { ABSENT, type Api, type Cursor, type Cursors, type Frame, type Handlers } from '../protocol.ts'
import type { Feed } from './feed.ts'

/** A topic outlives its last follower by this long, so that a page that was cut off resumes without a snapshot. */
const LINGER_MS = 60_000

/** Each hears every token of the host. A page follows one at a time. */
const MAX_DEMANDS = 16

interface Follower {
  topics: Set<string>
  send: (frames: Frame[]) => void
}

/** Makes the feed for one key of a family of topics. It must stop feeding it when `signal` aborts. */
export type FeedSource<State, Event> = (key: string, signal: AbortSignal) => Promise<Feed<State, Event>>

interface Demand {
  lifetime: AbortController
  published: Promise<void>
  expiry: NodeJS.Timeout
}

export interface HubOptions {
  /** Gets every error that is not a `CodedError`. */
  onBug: (error: unknown) => void
  /** Runs before each call and each change of a socket's topics, and refuses it by throwing. */
  admit?: () => void
}

/** The calls and topics that the host offers to pages, whatever carries them. */
export class Hub {
  readonly #options: HubOptions
  readonly #calls = new Map<string, (input: unknown) => unknown>()
  readonly #feeds = new Map<string, Pick<Feed<unknown, unknown>, 'framesAfter'>>()
  readonly #followers = new Set<Follower>()
  readonly #sources = new Map<string, (key: string, signal: AbortSignal) => Promise<void>>()
  readonly #demands = new Map<string, Demand>()

  constructor(options: HubOptions) {
    this.#options = options
  }

  serve<Calls extends Api>(
    prefix: string,
    inputs: { [Name in keyof Calls]: Calls[Name]['input'] },
    handlers: Handlers<Calls>,
  ): Dispose {
    const names: (keyof Calls & string)[] = Object.keys(inputs)
    for (const name of names) {
      this.#calls.set(`${prefix}.${name}`, (input) => handlers[name](checked(inputs[name], input, name)))
    }
    return () => {
      for (const name of names) this.#calls.delete(`${prefix}.${name}`)
    }
  }

  admit(): void {
    this.#options.admit?.()
  }

  async call(name: string, input: unknown): Promise<unknown> {
    try {
      this.admit()
      const handler = this.#calls.get(name)
      if (!handler) throw new CodedError('switched-off', `${name} is not available`)
      return await handler(input)
    } catch (error) {
      if (!(error instanceof CodedError)) this.#options.onBug(error)
      throw error
    }
  }

  /** Offers a feed until the returned function is called. Pages may follow its topic before and after. */
  publish<State, Event>(feed: Feed<State, Event>): Dispose {
    const topic = feed.topic.name
    this.#feeds.set(topic, feed)
    this.#broadcast(topic, feed.framesAfter(null))
    const stopListening = feed.listen((frame) => {
      this.#broadcast(topic, [frame])
    })
    return () => {
      stopListening()
      this.#feeds.delete(topic)
      this.#broadcast(topic, [{ kind: 'absent', topic }])
    }
  }

  /** Offers every topic whose name is `prefix` and a key. Each feed exists only while pages ask for it. */
  publishOnDemand<State, Event>(prefix: string, source: FeedSource<State, Event>): Dispose {
    this.#sources.set(prefix, async (key, signal) => {
      const feed = await source(key, signal)
      if (!signal.aborted) signal.addEventListener('abort', this.publish(feed))
    })
    // A page may not have noticed that the topic's plugin was off for a moment.
    for (const { topics } of this.#followers) for (const topic of topics) this.#demand(topic)
    return () => {
      this.#sources.delete(prefix)
      for (const topic of this.#demands.keys()) if (topic.startsWith(prefix)) this.#release(topic)
    }
  }

  /** Resolves once those of the topics that are made on demand exist. Never rejects. */
  async prepare(topics: string[]): Promise<void> {
    await Promise.all(topics.slice(0, MAX_DEMANDS).flatMap((topic) => this.#demand(topic)?.published ?? []))
  }

  /** What a page at `cursors` has missed. */
  framesAfter(cursors: Cursors): Frame[] {
    return Object.entries(cursors).flatMap(([topic, cursor]) => this.#topicFramesAfter(topic, cursor))
  }

  /** Sends every later frame of these topics. `send` must not throw. */
  follow(topics: string[], send: Follower['send']): Dispose {
    const follower = { topics: new Set(topics), send }
    this.#followers.add(follower)
    for (const topic of topics) this.#demand(topic)
    return () => {
      this.#followers.delete(follower)
      for (const topic of topics) this.#demands.get(topic)?.expiry.refresh()
    }
  }

  #demand(topic: string): Demand | undefined {
    const [prefix, open] = [...this.#sources].find(([candidate]) => topic.startsWith(candidate)) ?? []
    if (prefix === undefined || !open || this.#demands.has(topic)) return this.#demands.get(topic)
    const unfollowed = [...this.#demands.keys()].find((other) => !this.#isFollowed(other))
    if (this.#demands.size >= MAX_DEMANDS && unfollowed) this.#release(unfollowed)
    if (this.#demands.size >= MAX_DEMANDS) return undefined
    const lifetime = new AbortController()
    const expire = (): void => {
      if (!this.#isFollowed(topic)) this.#release(topic)
    }
    const published = open(topic.slice(prefix.length), lifetime.signal).catch(this.#options.onBug)
    const demand = { lifetime, published, expiry: setTimeout(expire, LINGER_MS).unref() }
    this.#demands.set(topic, demand)
    return demand
  }

  #isFollowed(topic: string): boolean {
    return [...this.#followers].some(({ topics }) => topics.has(topic))
  }

  #release(topic: string): void {
    const demand = this.#demands.get(topic)
    this.#demands.delete(topic)
    clearTimeout(demand?.expiry)
    demand?.lifetime.abort()
  }

  #topicFramesAfter(topic: string, cursor: Cursor | null): Frame[] {
    const feed = this.#feeds.get(topic)
    if (feed) return feed.framesAfter(cursor)
    return cursor?.feed === ABSENT.feed ? [] : [{ kind: 'absent', topic }]
  }

  #broadcast(topic: string, frames: Frame[]): void {
    for (const follower of this.#followers) if (follower.topics.has(topic)) follower.send(frames)
  }
}
