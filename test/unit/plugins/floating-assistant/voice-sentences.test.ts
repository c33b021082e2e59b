import assert from 'node:assert/strict'
import { test } from 'node:test'
import { lex } from '../../../../kit/ui/markdown/lex.ts'
import { pickVoice } from '../../../../plugins/floating-assistant/assistant/voice/playback.ts'
import { Reply } from '../../../../plugins/floating-assistant/assistant/voice/reply.ts'
import { sentencesOf } from '../../../../plugins/floating-assistant/assistant/voice/sentences.ts'
import { fc } from '../../../support/property.ts'

const whole = (text) => sentencesOf(lex(text), true)
const soFar = (text) => sentencesOf(lex(text), false)
const turn = (text, more = {}) => ({ id: 1, blocks: [{ type: 'text', text }], ...more })

test('sentences end at English and Chinese stops, but not in numbers or after abbreviations', () => {
  assert.deepEqual(whole('Dr. Lee paid 3.50, e.g. in cash. "Really?" Yes! 他说：“好。”真的吗？'), [
    'Dr. Lee paid 3.50, e.g. in cash.',
    '"Really?"',
    'Yes!',
    '他说：“好。',
    '真的吗？',
  ])
})

test('code, formulas, addresses and Markdown marks are not read', () => {
  const text =
    '# Title 🎉\n\n**Use** `npm` `a && b` [here](http://a.b).\n\n```js\nrun(). Now\n```\n\n    indented. Code\n\n' +
    '1. One $x^2$\n   ```\n   nested\n   ```\n2. _Two_ https://a.b/c\n\n| A | B |\n|-|-|\n| 1 | 2 |'
  assert.deepEqual(whole(text), ['Title', 'Use npm here.', 'One', 'Two', 'A, B', '1, 2'])
})

test('a sentence is ready as soon as it has ended, and no sooner', () => {
  assert.deepEqual(soFar('It costs 3.'), [])
  assert.deepEqual(soFar('One. Tw'), ['One.'])
  assert.deepEqual(soFar('你好。'), ['你好。'])
  assert.deepEqual(soFar('Run `a. b'), [])
  assert.deepEqual(soFar('Like this:\n```sh\nls'), ['Like this:'])
})

test('a sentence without end is cut into pieces, and nothing of it is lost', () => {
  for (const text of ['word '.repeat(500), '字'.repeat(1000)]) {
    assert.ok(whole(text).every((piece) => piece.length <= 301))
    assert.equal(whole(text).join('').replaceAll(' ', ''), text.replaceAll(' ', ''))
  }
})

test('however a reply is cut into pieces, the same sentences are read, once each and in order', () => {
  const inline = fc.constantFrom(
    ...['Yes.', 'It is 3.14 now!', 'Mr. Li', '你好。', '“真的？”', '**Bold. Text.**', '`SECRET(). x`', '`npm`'],
    ...['[A link. More](http://a.b/SECRET)', '$SECRET. b$', 'snake_case', '_Soft._', 'and'],
  )
  const line = fc.array(inline, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(' '))
  const block = fc.oneof(
    line,
    fc.tuple(fc.constantFrom('# ', '> ', '- ', '1. '), line).map((parts) => parts.join('')),
    fc.constantFrom(
      '```\nSECRET. x\n\nSECRET\n```',
      '$$\nSECRET. a\n\nb\n$$',
      '| A. B | C |\n|-|-|\n| D. E | F |',
      '---',
    ),
  )
  fc.assert(
    fc.property(fc.array(block, { maxLength: 5 }), fc.integer({ min: 1, max: 7 }), (blocks, step) => {
      const [text, reply, read] = [blocks.join('\n\n'), new Reply('', []), []]
      for (let end = 0; end < text.length; end += step) read.push(...reply.take(turn(text.slice(0, end))))
      read.push(...reply.take(turn(text, { outcome: { status: 'completed' } })))
      assert.deepEqual(read, whole(text))
      assert.doesNotMatch(read.join(), /SECRET|[*`#|]/)
    }),
  )
})

test('a retried request does not repeat what has been read', () => {
  const reply = new Reply('', [])
  assert.deepEqual(reply.take(turn('One. Two. Th')), ['One.', 'Two.'])
  assert.deepEqual(reply.take(turn('')), [])
  assert.deepEqual(reply.take(turn('One. Other. One. Th')), ['Other.', 'One.'])
})

test('the reply is that to our message, not to an older one or one from another window', () => {
  const asked = (id, prompt) => ({ id, blocks: [{ type: 'prompt', prompt }] })
  const turns = [asked(1, 'Hi'), asked(2, 'Theirs'), asked(3, 'Hi'), asked(4, 'Hi')]
  const reply = new Reply('Hi', turns.slice(0, 1))
  assert.deepEqual(
    [2, 3, 4].map((count) => reply.turnIn(turns.slice(0, count))?.id),
    [undefined, 3, 3],
  )
})

test("a voice is local, and of the sentence's language and the user's region", () => {
  const voices = ['zh-HK', 'zh-CN', 'zh-TW', 'en-GB'].map((lang) => ({ lang, localService: true }))
  const remote = { lang: 'en-US', localService: false, default: true }
  const picked = (text, languages) => pickVoice([remote, ...voices], text, languages).lang
  assert.equal(picked('Hello.', ['', 'zh-CN', 'en-US']), 'en-GB')
  assert.equal(picked('用 npm。', ['en-US']), 'zh-CN')
  assert.equal(picked('你好。', ['zh-TW']), 'zh-TW')
  assert.throws(() => pickVoice([remote], 'Hello.', []), { code: 'no-voice' })
})
