import { CodedError } from '../../../base/errors.ts'
import type { Dispose } from '../../../base/observable.ts'
import { checked } from '../../../base/schema.ts'
import { ABSENT, type Api, type Cursor, type Cursors, type Frame, type Handlers } from '../protocol.ts'
import type { Feed } from './feed.ts'

interface Follower {
  topics: Set<string>
  send: (frames: Frame[]) => void
}

/** The calls and topics that the host offers to pages, whatever carries them. */
export class Hub {
  readonly #calls = new Map<string, (input: unknown) => unknown>()
  readonly #feeds = new Map<string, Pick<Feed<unknown, unknown>, 'framesAfter'>>()
  readonly #followers = new Set<Follower>()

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

  async call(name: string, input: unknown): Promise<unknown> {
    const handler = this.#calls.get(name)
    if (!handler) throw new CodedError('switched-off', `${name} is not available`)
    return await handler(input)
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

  /** What a page at `cursors` has missed. */
  framesAfter(cursors: Cursors): Frame[] {
    return Object.entries(cursors).flatMap(([topic, cursor]) => this.#topicFramesAfter(topic, cursor))
  }

  /** Sends every later frame of these topics. `send` must not throw. */
  follow(topics: string[], send: Follower['send']): Dispose {
    const follower = { topics: new Set(topics), send }
    this.#followers.add(follower)
    return () => this.#followers.delete(follower)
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
