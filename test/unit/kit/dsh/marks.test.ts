import assert from 'node:assert/strict'
import { test } from 'node:test'
import { marksOf, plainIdOf, withMarks } from '../../../../kit/dsh/node/marks.ts'
import { fc } from '../../../support/property.ts'

const text = fc.oneof(fc.string(), fc.constant('|sidekick|{"isLimited":false}'))
const source = fc.constantFrom(
  { kind: 'user' },
  { kind: 'user', rpcId: 'of-the-page' },
  { kind: 'plugin', plugin: 'x' },
)

test('marks add up and come back whatever they hold, and leave the id to be found', () => {
  fc.assert(
    fc.property(source, text, text, (source, sender, record) => {
      const marked = withMarks(withMarks({ id: 'id', source }, { sender, record }), { isLimited: true })
      assert.deepEqual(marksOf(marked), { sender, record, isLimited: true })
      assert.equal(source.kind === 'user' ? marked.id : plainIdOf(marked), 'id')
    }),
  )
})
