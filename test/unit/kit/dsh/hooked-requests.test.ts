import assert from 'node:assert/strict'
import { test } from 'node:test'
import { hookedRequests } from '../../../../kit/dsh/node/generations/hooked-requests.ts'

test('a surface that throws at a request neither ends the host nor keeps it from the others', async (t) => {
  const logged = t.mock.method(console, 'error', () => undefined)
  const hooks = {}
  const watch = hookedRequests({ on: (event, hook) => (hooks[event] = hook) })
  const { signal } = new AbortController()
  const fail = () => assert.fail('A bug')
  await watch({ opened: fail, closed: fail }, signal)
  await watch({ opened: ({ respond }) => respond('allowed-once'), closed: () => undefined }, signal)
  const pageThatWaits = () => new Promise(() => undefined)
  const outcome = await hooks['approval/request']({ agent: { id: 'a' }, toolName: 'bash' }, pageThatWaits)
  assert.deepEqual([outcome, logged.mock.callCount()], ['allowed-once', 2])
})
