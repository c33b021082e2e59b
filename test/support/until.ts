import { setTimeout as sleep } from 'node:timers/promises'

const POLL_MS = 10
const TIMEOUT_MS = 20_000

/** Waits for a condition and returns its first truthy value. */
export async function until<T>(condition: () => T | Promise<T>): Promise<Exclude<NonNullable<T>, false>> {
  const deadline = Date.now() + TIMEOUT_MS
  for (;;) {
    const value = await condition()
    if (value) return value as Exclude<NonNullable<T>, false>
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${condition.toString()}`)
    await sleep(POLL_MS)
  }
}
