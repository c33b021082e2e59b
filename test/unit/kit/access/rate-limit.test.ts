import assert from 'node:assert/strict'
import { test } from 'node:test'
import { RateLimit } from '../../../../kit/access/rate-limit.ts'

test('each caller has its own allowance, which returns after a minute', () => {
  const limit = new RateLimit(2)
  const start = 1_000_000
  for (const caller of ['a', 'a', 'b']) limit.count(caller, start)
  assert.throws(() => limit.count('a', start + 59_999), { code: 'rate-limited' })
  assert.doesNotThrow(() => limit.count('b', start + 59_999))
  assert.doesNotThrow(() => limit.count('a', start + 60_000))
})
