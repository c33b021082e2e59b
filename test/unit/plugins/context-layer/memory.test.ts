import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Paths } from '../../../../plugins/context-layer/host/config/paths.ts'
import { ownWords } from '../../../../plugins/context-layer/host/memory/extraction.ts'
import { editFacts } from '../../../../plugins/context-layer/host/memory/fact-edits.ts'
import { asFact, keyOf, parseFacts } from '../../../../plugins/context-layer/host/memory/fact-file.ts'
import { INDEX_BYTES, indexOf } from '../../../../plugins/context-layer/host/memory/fact-index.ts'
import { identify, scopesOf } from '../../../../plugins/context-layer/host/memory/lookup.ts'
import { Memory } from '../../../../plugins/context-layer/host/memory/memory.ts'
import { FactList, search } from '../../../../plugins/context-layer/host/memory/search.ts'
import { fc } from '../../../support/property.ts'
import { tempFolder } from '../../../support/temp-folder.ts'

const factsIn = (content) => parseFacts(content).map(({ text }) => text)
const markdown = fc.string({
  unit: fc.constantFrom('- ', '# ', '1. ', '\n', '\r\n', '  ', '<!--', '-->', '```', '---', 'a', '茶', '😀'),
  maxLength: 20,
})

test('items, wrapped items and plain lines are facts, and headings and comments are not', () => {
  const file = '# Me\r\n\r\n* One\r\n  goes on\r\n2. Two <!-- why -->\r\n<!--\r\n- Not\r\n-->\r\n---\r\nThree'
  assert.deepEqual(factsIn(file), ['One goes on', 'Two', 'Three'])
})

test('a fact is read with the heading or item that it stands under, and a new one stands under none', () => {
  const file = '# Me\nI do not want you to\npush to main.\n- Allergic to:\n  - peanuts\n## Never use\n- yarn\n'
  const facts = ['I do not want you to push to main.', 'Allergic to: peanuts', 'Never use: yarn']
  assert.deepEqual(factsIn(file), facts)
  assert.deepEqual(factsIn(editFacts(file, { added: 'pnpm' })), [...facts, 'pnpm'])
  assert.equal(editFacts(file, { removed: facts[1], added: 'Allergic to: soy' }), file.replace('peanuts', 'soy'))
})

test('forgetting goes by whole words', async (t) => {
  const memory = new Memory(new Paths(await tempFolder(t)), () => undefined)
  await memory.change({ conversationId: 'a', added: 'Leads the platform team', by: 'user' })
  await assert.rejects(identify(memory, scopesOf(undefined), 'tea'), /No fact contains/)
  assert.equal((await identify(memory, scopesOf(undefined), 'Platform team')).length, 1)
})

test('any text that is added to any file comes back as one fact, and removing it leaves the others', () => {
  fc.assert(
    fc.property(markdown, markdown, (file, text) => {
      const [fact, before] = [asFact(text), factsIn(file)]
      fc.pre(fact !== '' && !before.map(keyOf).includes(keyOf(fact)))
      const added = editFacts(file, { added: fact })
      assert.deepEqual(factsIn(added), [...before, fact])
      assert.deepEqual(factsIn(editFacts(added, { removed: fact })), before)
    }),
    { numRuns: 2000 },
  )
})

test('removing any fact of any file leaves the others', () => {
  fc.assert(
    fc.property(markdown, fc.nat(), (file, pick) => {
      const facts = factsIn(file)
      // Without its last child, a parent item becomes a fact of its own.
      fc.pre(facts.length > 0 && parseFacts(file).every(({ lead }) => lead === ''))
      const removed = facts[pick % facts.length]
      const words = (list) => list.join(' ').replace(/\s+/g, ' ')
      assert.equal(
        words(factsIn(editFacts(file, { removed }))),
        words(facts.filter((fact) => keyOf(fact) !== keyOf(removed))),
      )
    }),
    { numRuns: 2000 },
  )
})

test('the two indexes fit 2 KB together, and each has its newest fact', () => {
  const facts = fc.array(
    fc.string({ unit: fc.constantFrom('word ', '乌龙茶', '😀'), minLength: 1, maxLength: 150, size: 'max' }),
    { maxLength: 30 },
  )
  fc.assert(
    fc.property(facts, facts, (user, project) => {
      const indexes = [
        indexOf('user', [...user, 'Newest'], [...project, 'Newest']),
        indexOf('project', [...project, 'Newest'], [...user, 'Newest']),
      ]
      assert.ok(Buffer.byteLength(indexes.join('')) <= INDEX_BYTES)
      assert.ok(indexes.every((index) => index.endsWith('- Newest')))
    }),
  )
})

test('a search goes by word forms and Chinese phrases, with rare words first', () => {
  const facts = [
    'The team deploys on Fridays',
    'The team uses pnpm',
    'Has lived in three cities',
    'Likes category theory',
    'Has two cats',
    '每周三备份数据库',
    '用Rust写后端',
  ]
  const best = (query) => search([new FactList(facts)], query, 5).map(({ text }) => facts.indexOf(text))
  assert.equal(best('when does the team deploy?')[0], 0)
  assert.deepEqual(['city', 'cat', '数据库什么时候备份', 'ＲＵＳＴ', 'zebra'].map(best), [[2], [4], [5], [6], []])
})

test("quotes and code are not the user's own words, also in a block that is never closed", () => {
  assert.equal(
    ownWords('Mine\n> quoted\n~~~\ncode\n~~~\nAlso mine\n```js\nopen').replace(/\n+/g, ' '),
    'Mine Also mine',
  )
})

test('writers that share only the disk lose none of their facts, and each change can be undone', async (t) => {
  const paths = new Paths(await tempFolder(t))
  const writers = [1, 2, 3].map(() => new Memory(paths, () => undefined))
  const facts = Array.from({ length: 30 }, (_, index) => `Fact ${index}`)
  const changes = await Promise.all(
    facts.map((added, index) => writers[index % 3].change({ conversationId: 'a', added, by: 'user' })),
  )
  await writers[1].review(changes[0].id, 'undo')
  assert.deepEqual((await writers[2].list(undefined)).facts.toSorted(), facts.slice(1).sort())
})
