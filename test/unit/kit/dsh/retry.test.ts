import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ModelError } from '../../../../kit/dsh/node/models.ts'
import { retryDelay } from '../../../../kit/dsh/node/retry.ts'

const always = { initialDelayMs: 500, maxDelayMs: 3000, jitterRatio: 0.1 }
const limited = { ...always, limit: { maxRetries: 4, codes: ['SERVER'] } }
const error = (code, providerRetryAfterMs?) => new ModelError({ code, message: '', providerRetryAfterMs })

test('waits double up to the ceiling, with jitter, until the limit', () => {
  const delays = [1, 2, 3, 4, 5].map((attempt) => retryDelay(limited, error('SERVER'), attempt, 0.5))
  assert.deepEqual(delays, [500, 1000, 2000, 3000, undefined])
  assert.equal(retryDelay(limited, error('SERVER'), 1, 0), 450)
})

test('only listed errors are retried, unless the policy retries all; an overflow never is', () => {
  assert.equal(retryDelay(limited, error('AUTH'), 1, 0.5), undefined)
  assert.equal(retryDelay(always, error('AUTH'), 5000, 0.5), 3000)
  assert.equal(retryDelay(always, error('CONTEXT_WINDOW_EXCEEDED'), 1, 0.5), undefined)
})

test("the provider's own wait is kept to, unless it is beyond the ceiling", () => {
  assert.equal(retryDelay(limited, error('SERVER', 2000), 1, 0.5), 2000)
  assert.equal(retryDelay(limited, error('SERVER', 60_000), 1, 0.5), undefined)
  assert.equal(retryDelay(always, error('SERVER', 60_000), 1, 0.5), 500)
})
