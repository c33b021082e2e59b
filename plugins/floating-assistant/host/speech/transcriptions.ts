import { setTimeout as sleep } from 'node:timers/promises'
import { CodedError } from '../../../../kit/base/errors.ts'

/** Enough for the longest recording on a slow computer. */
const LIMIT_MS = 10 * 60_000
/** Well within the time that a page waits for the answer to a call. */
const WAIT_MS = 15_000

/** Work that a page begins, and then asks after or cancels. */
export class Transcriptions {
  readonly #jobs = new Map<string, { cancel: AbortController; text: Promise<string>; expiry: NodeJS.Timeout }>()

  begin(id: string, work: (signal: AbortSignal) => Promise<string>): void {
    this.cancel(id)
    const cancel = new AbortController()
    const text = work(cancel.signal)
    // The page gets the failure when it asks, and it may never ask.
    text.catch(() => undefined)
    this.#jobs.set(id, { cancel, text, expiry: setTimeout(() => this.cancel(id), LIMIT_MS).unref() })
  }

  /** Null while the work goes on. */
  async result(id: string): Promise<string | null> {
    const job = this.#jobs.get(id)
    if (!job) throw new CodedError('transcription-lost', 'The transcription took too long, or was interrupted')
    return Promise.race([job.text.finally(() => this.cancel(id)), sleep(WAIT_MS, null, { ref: false })])
  }

  cancel(id: string): void {
    const job = this.#jobs.get(id)
    this.#jobs.delete(id)
    clearTimeout(job?.expiry)
    job?.cancel.abort()
  }
}
