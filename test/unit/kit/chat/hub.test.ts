import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Feed } from '../../../../kit/chat/link/node/feed.ts'
import { Hub } from '../../../../kit/chat/link/node/hub.ts'
import { ABSENT } from '../../../../kit/chat/link/protocol.ts'
import { fc } from '../../../support/property.ts'

const topic = { name: 'letters', reduce: (state, letter) => state + letter, merge: (first, second) => first + second }

function catchUp(page, frames) {
  for (const frame of frames) {
    if (frame.kind === 'events') assert.equal(frame.number, page.cursor.number + 1)
    page.state = frame.kind === 'snapshot' ? frame.state : frame.events.reduce(topic.reduce, page.state)
    page.cursor = { feed: frame.feed ?? page.cursor.feed, number: frame.number }
  }
}

test('a page that resumes at any moment ends up with the state of the host', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] })
  fc.assert(
    fc.property(fc.array(fc.constantFrom('a', 'b', 'tick', 'resume'), { maxLength: 60, size: 'max' }), (steps) => {
      const feed = new Feed(topic, '')
      const page = { cursor: null }
      for (const step of [...steps, 'tick', 'resume']) {
        if (step === 'tick') t.mock.timers.tick(100)
        else if (step === 'resume') catchUp(page, feed.framesAfter(page.cursor))
        else feed.push(step)
      }
      assert.equal(page.state, feed.state)
    }),
  )
})

test('events in quick succession travel as one frame, and a page far behind gets a snapshot', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const feed = new Feed(topic, '')
  const [{ feed: id }] = feed.framesAfter(null)
  for (const letter of 'abc') feed.push(letter)
  t.mock.timers.tick(100)
  assert.deepEqual(feed.framesAfter({ feed: id, number: 0 }), [
    { kind: 'events', topic: 'letters', number: 1, events: ['abc'] },
  ])

  for (let frame = 0; frame < 300; frame++) {
    feed.push('x')
    t.mock.timers.tick(100)
  }
  for (const cursor of [
    { feed: id, number: 0 },
    { feed: id, number: 999 },
    { feed: 'earlier', number: 301 },
  ]) {
    assert.deepEqual(
      feed.framesAfter(cursor).map(({ kind }) => kind),
      ['snapshot'],
    )
  }
})

test('a page that has missed a frame for over a minute gets a snapshot', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] })
  t.mock.method(performance, 'now', () => Date.now())
  const feed = new Feed(topic, '')
  const [{ feed: id }] = feed.framesAfter(null)
  for (const pause of [100, 61_000, 100]) {
    feed.push('x')
    t.mock.timers.tick(100)
    t.mock.timers.tick(pause)
  }
  const kindsAfter = (number) => feed.framesAfter({ feed: id, number }).map(({ kind }) => kind)
  assert.deepEqual([kindsAfter(1), kindsAfter(2)], [['snapshot'], ['events']])
})

test('a page may follow a topic before it exists, and hears of no other', () => {
  const hub = new Hub()
  const kinds = []
  assert.deepEqual(hub.framesAfter({ letters: null }), [{ kind: 'absent', topic: 'letters' }])
  assert.deepEqual(hub.framesAfter({ letters: ABSENT }), [])
  hub.follow(['letters'], (frames) => kinds.push(...frames.map(({ kind }) => kind)))
  hub.publish(new Feed({ ...topic, name: 'other' }, ''))
  hub.publish(new Feed(topic, ''))()
  assert.deepEqual(kinds, ['snapshot', 'absent'])
})

test('however many topics a page asks for, few are kept up, and one that is followed stays', async () => {
  const hub = new Hub({ onBug: assert.fail })
  const open = new Set()
  const withdraw = hub.publishOnDemand('chat/', async (key, signal) => {
    open.add(key)
    signal.addEventListener('abort', () => open.delete(key))
    return new Feed({ ...topic, name: `chat/${key}` }, '')
  })
  hub.follow(['chat/shown'], () => undefined)
  for (let number = 0; number < 100; number++) await hub.prepare([`chat/${number}`])
  assert.deepEqual([open.size, open.has('shown'), open.has('99')], [16, true, true])
  withdraw()
  assert.equal(open.size, 0)
})
