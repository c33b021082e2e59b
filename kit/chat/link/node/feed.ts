import { nanoid } from 'nanoid'
import type { Dispose } from '../../../base/observable.ts'
import type { Cursor, Frame, Topic } from '../protocol.ts'

/** After a quiet spell the first event goes out at once. Events that follow it are batched for this long. */
const BATCH_MS = 40

/** A page that is further behind than either gets a snapshot. */
const KEPT_FRAMES = 256
const KEPT_MS = 60_000

/** The host's end of a topic. */
export class Feed<State, Event> {
  readonly topic: Topic<State, Event>
  readonly #id = nanoid(8)
  readonly #listeners = new Set<(frame: Frame) => void>()
  readonly #kept: { frame: Frame; sentAt: number }[] = []
  #state: State
  /** The state as of the last frame, which is what a snapshot must hold. */
  #sentState: State
  #number = 0
  #batch: Event[] = []
  #isSendDue = false
  #lastSentAt = -Infinity

  constructor(topic: Topic<State, Event>, initial: State) {
    this.topic = topic
    this.#state = this.#sentState = initial
  }

  get state(): State {
    return this.#state
  }

  push(event: Event): void {
    this.#state = this.topic.reduce(this.#state, event)
    const last = this.#batch.at(-1)
    const merged = last === undefined ? undefined : this.topic.merge?.(last, event)
    if (merged === undefined) this.#batch.push(event)
    else this.#batch[this.#batch.length - 1] = merged
    if (this.#isSendDue) return
    this.#isSendDue = true
    setTimeout(this.#send, Math.max(0, this.#lastSentAt + BATCH_MS - performance.now())).unref()
  }

  /** The frames that bring a page at `cursor` up to date. */
  framesAfter(cursor: Cursor | null): Frame[] {
    const missed = cursor?.feed === this.#id ? this.#number - cursor.number : Infinity
    if (missed >= 0 && missed <= this.#kept.length)
      return this.#kept.slice(this.#kept.length - missed).map(({ frame }) => frame)
    return [{ kind: 'snapshot', topic: this.topic.name, feed: this.#id, number: this.#number, state: this.#sentState }]
  }

  listen(listener: (frame: Frame) => void): Dispose {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  readonly #send = (): void => {
    const frame: Frame = { kind: 'events', topic: this.topic.name, number: ++this.#number, events: this.#batch }
    this.#batch = []
    this.#isSendDue = false
    this.#lastSentAt = performance.now()
    this.#sentState = this.#state
    if (this.#kept.push({ frame, sentAt: this.#lastSentAt }) > KEPT_FRAMES) this.#kept.shift()
    const firstRecent = this.#kept.findIndex(({ sentAt }) => sentAt > this.#lastSentAt - KEPT_MS)
    this.#kept.splice(0, firstRecent)
    for (const listener of this.#listeners) listener(frame)
  }
}
