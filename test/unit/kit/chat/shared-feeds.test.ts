import assert from 'node:assert/strict'
import { test } from 'node:test'
import { sharedFeeds } from '../../../../kit/chat/link/node/shared-feeds.ts'

test('hubs share the feed of a key until the last has let go, and then get a new one', async () => {
  const open = sharedFeeds(async (key, signal) => ({ key, signal }))
  const [first, second, later] = [new AbortController(), new AbortController(), new AbortController()]
  const feed = await open('a', first.signal)
  assert.equal(await open('a', second.signal), feed)
  assert.equal((await open('b', second.signal)).key, 'b')

  first.abort()
  assert.equal(feed.signal.aborted, false)
  second.abort()
  assert.equal(feed.signal.aborted, true)
  assert.equal((await open('a', later.signal)).signal.aborted, false)
})
