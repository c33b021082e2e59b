import assert from 'node:assert/strict'
import { test } from 'node:test'
import { withoutTags } from '../../../../kit/dsh/node/prompt-section.ts'
import { describeChange, knowledgeAfter } from '../../../../plugins/context-layer/host/assembler/notes.ts'
import { readSection, writeSection } from '../../../../plugins/context-layer/host/assembler/section.ts'
import { numberedDiff } from '../../../../plugins/context-layer/host/edit-diffs.ts'
import { fc } from '../../../support/property.ts'

test('a section reads back as it was written, whatever its layers say', () => {
  const text = fc
    .string({ unit: fc.constantFrom('\n', '</layer>', '<layer name="x">', '</sidekick_context>', 'a'), minLength: 1 })
    .map(withoutTags)
  fc.assert(
    fc.property(text, text, (one, two) => {
      const section = { entryPoint: 'desktop', choices: 'abc', layers: { one, two } }
      assert.deepEqual(readSection(writeSection(section)), section)
    }),
  )
})

test('a list is updated by its changes, and given whole again once a compaction has broken their chain', () => {
  const texts = [20, 21, 22].map((length) => Array.from({ length }, (_, index) => `- Fact ${index}`).join('\n'))
  const section = { entryPoint: 'desktop', choices: '', layers: { facts: texts[0] } }
  const describe = (text, records) =>
    describeChange({ name: 'facts', text, retracted: [] }, knowledgeAfter(section, records))
  const records = []
  for (const text of texts.slice(1)) {
    const { words, after } = describe(text, records)
    assert.equal(words, `New in the layer "facts":\n${text.split('\n').at(-1)}`)
    records.push({ entryPoint: 'desktop', layers: { facts: { text, after } } })
  }
  assert.equal(knowledgeAfter(section, records).muddled.size, 0)
  assert.ok(describe(texts[2], records.slice(1)).words.includes(texts[2]))
})

test('the diff of a large edit is cut short, and says so', () => {
  const lines = numberedDiff('', `${'a'.repeat(500)}\n`.repeat(100)).split('\n')
  assert.deepEqual([lines.length, lines.at(-1), lines[0].length < 170], [41, '… and 60 more lines', true])
})
