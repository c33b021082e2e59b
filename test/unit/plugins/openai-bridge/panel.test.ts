import assert from 'node:assert/strict'
import { test } from 'node:test'
import { listingOf } from '../../../../plugins/openai-bridge/host/panel/listing.ts'
import { withKnownTurns } from '../../../../plugins/openai-bridge/panel/conversation/join-pages.ts'
import { NO_ANSWER, withOption, withOwnWords } from '../../../../kit/chat/web/requests/answers.ts'
import { conversationHash, routeOf } from '../../../../plugins/openai-bridge/panel/route.ts'
import { fc } from '../../../support/property.ts'

const range = (start, length) => Array.from({ length }, (_, index) => start + index)

test('any conversation id survives its address', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (id) => {
      assert.deepEqual(routeOf(conversationHash(id)), { page: 'conversation', id })
    }),
  )
})

test('joined turns end with the latest, and have no gap and no double', () => {
  const page = (start, length) => ({ transcript: range(start, length).map((id) => ({ id })), hasOlder: start > 0 })
  fc.assert(
    fc.property(fc.nat(9), fc.nat(9), fc.nat(20), fc.nat(9), (knownStart, knownLength, start, length) => {
      const overlaps = start >= knownStart && start < knownStart + knownLength
      const first = overlaps ? knownStart : start
      assert.deepEqual(
        withKnownTurns(page(knownStart, knownLength), page(start, length + 1)),
        page(first, start + length + 1 - first),
      )
    }),
  )
})

test('the first screen has the newest conversations and the active ones, and a search covers all', () => {
  const entries = range(0, 1000).map((index) => ({ id: `c${index}`, title: `Ｔopic ${index}`, updatedAt: -index }))
  const list = (request) =>
    listingOf(
      new Map([
        ['w', entries],
        ['', []],
      ]),
      { query: '', shown: {}, active: [], ...request },
    )
  const ids = (request) => list(request).flatMap(({ conversations }) => conversations.map(({ id }) => id))
  assert.deepEqual(
    ids({ active: ['c900'] }),
    [...range(0, 30), 900].map((index) => `c${index}`),
  )
  assert.equal(ids({ shown: { w: 80 } }).length, 80)
  assert.deepEqual(ids({ query: ' 987 TOPIC' }), ['c987'])
  assert.deepEqual(
    list({}).map(({ total }) => total),
    [1000],
  )
})

test("where one answer is wanted, an option and one's own words replace each other; elsewhere they add up", () => {
  const [single, multiple] = [{ isMultiple: false }, { isMultiple: true }]
  assert.deepEqual(withOwnWords(single, withOption(single, NO_ANSWER, 'a'), 'mine'), { selected: [], custom: 'mine' })
  assert.deepEqual(withOption(single, { selected: [], custom: 'mine' }, 'a'), { selected: ['a'], custom: '' })
  const picked = ['a', 'b', 'a'].reduce((answer, label) => withOption(multiple, answer, label), NO_ANSWER)
  assert.deepEqual(withOwnWords(multiple, picked, 'mine'), { selected: ['b'], custom: 'mine' })
})
