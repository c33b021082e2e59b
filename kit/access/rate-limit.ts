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
    if (this.isUsedUp(caller, now)) throw new CodedError('rate-limited', 'Too many requests. Try again in a minute')
    this.#counts.set(caller, (this.#counts.get(caller) ?? 0) + 1)
  }

  isUsedUp(caller: string, now = Date.now()): boolean {
    if (Math.abs(now - this.#windowStart) >= WINDOW_MS) {
      this.#counts.clear()
      this.#windowStart = now
    }
    return (this.#counts.get(caller) ?? 0) >= this.#perMinute
  }
}
