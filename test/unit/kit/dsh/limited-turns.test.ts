import assert from 'node:assert/strict'
import { test } from 'node:test'
import { limitAfter, limited as marked, NO_LIMIT } from '../../../../kit/dsh/node/limit.ts'
import { fc } from '../../../support/property.ts'

const message = (source) => ({ type: 'user/message', data: { id: 'id', source } })
const [turn, stepEnd] = [{ type: 'turn/start' }, { type: 'step/end' }]
const [limited, free, automatic] = [
  { type: 'user/message', data: marked(message({ kind: 'user' }).data) },
  message({ kind: 'user' }),
  message({ kind: 'goal' }),
]
const isLimitedAfter = (events) => events.reduce(limitAfter, NO_LIMIT).isLimited
const anyOf = (...events) => fc.array(fc.constantFrom(...events))

test('nothing within a turn lifts the limit of a limited message', () => {
  fc.assert(
    fc.property(anyOf(turn, stepEnd, limited, free), anyOf(stepEnd, free, automatic), (before, after) =>
      isLimitedAfter([...before, limited, ...after]),
    ),
  )
})

test('only a message of the user that opens a later turn lifts it', () => {
  assert.equal(isLimitedAfter([turn, limited, stepEnd, turn, free]), false)
  assert.equal(isLimitedAfter([turn, limited, stepEnd, turn, automatic]), true)
  assert.equal(isLimitedAfter([turn, limited, stepEnd, turn, automatic, stepEnd, free]), true)
})

test('a mark that a stored log has as a field of the source limits too', () => {
  assert.equal(isLimitedAfter([turn, message({ kind: 'user', sidekickLimited: true }), stepEnd, turn, automatic]), true)
})
