// DSH Desktop's page has a scheme of its own, and the app forwards its requests to the host.
// apps/desktop/src/main.ts and web-document.ts in deepseek-ai/deepseek-harness at eb0a43c7.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { valueTopic } from '../../../../kit/chat/link/protocol.ts'
import { Link } from '../../../../kit/chat/link/web/link.ts'
import { until } from '../../../support/until.ts'

test('in DSH Desktop the link polls and calls by relative addresses, and never tries a socket', async (t) => {
  const sockets = t.mock.fn()
  Object.assign(globalThis, { location: new URL('dsh-app://app/'), WebSocket: sockets })
  const addresses = new Set()
  let number = 0
  t.mock.method(globalThis, 'fetch', async (address) => {
    addresses.add(address)
    await new Promise(setImmediate)
    const frames = [{ kind: 'snapshot', topic: 'count', feed: 'a', number: ++number, state: number }]
    return Response.json({ ok: true, result: address.endsWith('/poll') ? frames : 'pong' })
  })
  const link = new Link('/sidekick')
  t.after(() => link.close())
  let count = 0
  link.follow(valueTopic('count'), (state) => (count = state))

  await until(() => count > 3)
  assert.equal(await link.caller('suite')('ping', {}), 'pong')
  assert.deepEqual([...addresses], ['/sidekick/poll', '/sidekick/call/suite.ping'])
  assert.equal(sockets.mock.callCount(), 0)
})
