import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hostSeams } from '../../../../kit/dsh/node/host-seams.ts'

test('a host that has none of the services that we know still gets its report', () => {
  const seams = hostSeams({ get: () => undefined })
  assert.deepEqual([seams.sessions, seams['log format']], ['none', 'not recognised'])
})
