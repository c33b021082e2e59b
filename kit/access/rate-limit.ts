import { CodedError } from '../base/errors.ts'

const WINDOW_MS = 60_000

/** Allows each caller so many requests a minute. */
export class RateLimit {
  readonly #perMinute: number
  readonly #counts = new Map<string, number>()
  #windowStart = 0

  constructor(perMinute: number) {
    this.#perMinute = perMinute
  }

  /** Counts one request. Throws `rate-limited` when there have been too many. */
  count(caller: string, now = Date.now()): void {
    if (Math.abs(now - this.#windowStart) >= WINDOW_MS) {
      this.#counts.clear()
      this.#windowStart = now
    }
    const count = (this.#counts.get(caller) ?? 0) + 1
    this.#counts.set(caller, count)
    if (count > this.#perMinute) throw new CodedError('rate-limited', 'Too many requests. Try again in a minute')
  }
}
