import { setTimeout as sleep } from 'node:timers/promises'
import { toFailure } from '../../base/errors.ts'
import type { Retry } from '../../chat/events.ts'
import { ModelError, type RetryPolicy } from './models.ts'

/** Repeats a model request as the host repeats its own. The host does not do so for direct calls. */
export async function withRetries<T>(
  policy: RetryPolicy,
  request: () => Promise<T>,
  onRetry: (retry: Retry) => void,
  signal: AbortSignal,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request()
    } catch (error) {
      const delayMs = error instanceof ModelError ? retryDelay(policy, error, attempt, Math.random()) : undefined
      if (delayMs === undefined || signal.aborted) throw error
      onRetry({ attempt, maxAttempts: policy.limit?.maxRetries, failure: toFailure(error) })
      await sleep(delayMs, undefined, { signal })
    }
  }
}

/** How long to wait before retry number `attempt`, or undefined to give up. `random` is in [0, 1). */
export function retryDelay(
  policy: RetryPolicy,
  error: ModelError,
  attempt: number,
  random: number,
): number | undefined {
  const { limit, initialDelayMs, maxDelayMs, jitterRatio } = policy
  if (error.code === 'context-overflow') return undefined
  if (limit && (attempt > limit.maxRetries || !limit.codes.includes(error.kind))) return undefined
  if (error.retryAfterMs !== undefined) {
    if (error.retryAfterMs <= maxDelayMs) return error.retryAfterMs
    if (limit) return undefined
  }
  const doubled = Math.min(initialDelayMs * 2 ** (attempt - 1), maxDelayMs)
  return Math.min(doubled * (1 + jitterRatio * (2 * random - 1)), maxDelayMs)
}
