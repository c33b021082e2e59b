import assert from 'node:assert/strict'
import { test } from 'node:test'
import { textMessage, toolResultMessage } from '../../../../kit/dsh/node/messages.ts'
import { tagged } from '../../../../plugins/quote-ask/host/prompt.ts'
import { maskSpans } from '../../../../plugins/quote-ask/host/redact.ts'
import { composeRequest } from '../../../../plugins/quote-ask/host/request.ts'
import { anchorIn } from '../../../../plugins/quote-ask/web/selection.ts'
import { fc } from '../../../support/property.ts'

const header = { model: { provider: 'p', model: 'm', maxTokens: 1000 }, system: 'System', tools: [] }
const reply = (ref, ...parts) => ({ role: 'assistant', ref, parts, original: {} })
const call = (callId, input = '{}') => ({ type: 'tool-call', callId, name: 'write', input })

function compose(messages, { quotes = [], contextWindow, measured, unfinished = [], replies = [] } = {}) {
  const exchanges = [{ question: 'Q', quoteIds: quotes.map(({ id }) => id), replies }]
  const main = { id: 'main', header, messages, unfinished, measured }
  return composeRequest({ main, header, limits: { contextWindow, acceptsImages: true }, exchanges, quotes })
}

function removed(ref, kind, shown, text) {
  const start = shown.indexOf(text)
  return {
    id: text,
    status: 'removed',
    passages: [{ ref, rowKey: ref, kind, ...anchorIn(shown, { start, end: start + text.length }) }],
  }
}

test('a removed quote changes its own message and no other, and an answer apart from its thinking', () => {
  const messages = [
    textMessage('user', 'a cat'),
    reply('r', { type: 'thinking', text: 'a cat' }, { type: 'text', text: 'a cat' }),
  ]
  const sent = compose(messages, { quotes: [removed('r', 'assistant', 'a cat', 'cat')] }).request.messages
  assert.equal(sent[0], messages[0])
  assert.deepEqual(
    sent[1].parts.map(({ text }) => text),
    ['a cat', 'a [quote removed]'],
  )
  assert.equal(sent[1].original, undefined)
})

test("a quote removed from a tool's arguments leaves them valid JSON", () => {
  const input = JSON.stringify({ path: 'a.txt', content: 'say "hi"\nthen go', lines: 2 })
  const quotes = [removed('tool:1', 'tool', 'a.txt\nsay "hi"\nthen go', '"hi"\nthen')]
  const [sent] = compose([reply('r', call('1', input)), toolResultMessage('1', 'ok', false)], { quotes }).request
    .messages
  assert.deepEqual(JSON.parse(sent.parts[0].input), { path: 'a.txt', content: 'say [quote removed] go', lines: 2 })
})

test('a removed quote is hidden in a reply that is still streaming, and takes its message along if it is not found', () => {
  const quotes = [
    removed('live', 'assistant', 'the secret plan', 'secret'),
    removed('r', 'assistant', 'odd rendering', 'odd'),
  ]
  const unfinished = [reply('live', { type: 'text', text: 'the secret plan is' })]
  const { messages } = compose([reply('r', { type: 'text', text: 'other words' })], { quotes, unfinished }).request
  assert.equal(messages[0].parts[0].text, '[quote removed]')
  assert.match(messages[1].parts[0].text, /the \[quote removed\] plan is/)
  assert.doesNotMatch(messages[1].parts[0].text, /secret plan|<selected>/)
})

test('masking keeps exactly the characters outside the spans', () => {
  const span = fc
    .tuple(fc.integer({ min: -5, max: 15 }), fc.integer({ min: 1, max: 8 }))
    .map(([start, length]) => ({ start, end: start + length }))
  fc.assert(
    fc.property(fc.array(span, { maxLength: 4 }), (spans) => {
      const outside = [...'0123456789']
        .filter((_, index) => !spans.some(({ start, end }) => start <= index && index < end))
        .join('')
      const masked = maskSpans('0123456789', spans)
      assert.equal(masked.replaceAll('[quote removed]', ''), outside)
      assert.equal(masked.includes('[quote removed]'), outside.length < 10)
    }),
  )
})

test('a trimmed copy fits, keeps the newest messages, and never starts with a tool result', () => {
  const turn = fc.record({ size: fc.nat(20_000), usesTool: fc.boolean() })
  fc.assert(
    fc.property(fc.array(turn, { maxLength: 20 }), fc.integer({ min: 2000, max: 40_000 }), (turns, contextWindow) => {
      const messages = turns.flatMap(({ size, usesTool }) =>
        usesTool
          ? [reply('r', call('1')), toolResultMessage('1', 'x'.repeat(size), false)]
          : [textMessage('user', 'x'.repeat(size))],
      )
      const { request, trimmedMessages } = compose(messages, { contextWindow })
      const kept = request.messages.slice(trimmedMessages > 0 ? 1 : 0, -1)
      const characters = kept.flatMap(({ parts }) => parts.map(({ text = '' }) => text)).join('').length
      assert.deepEqual(kept, messages.slice(trimmedMessages))
      assert.notEqual(kept[0]?.role, 'tool')
      assert.ok(characters / 4 + request.model.maxTokens <= contextWindow)
    }),
  )
})

test("the provider's own token count corrects the estimate, both ways", () => {
  const messages = Array.from({ length: 10 }, () => textMessage('user', 'x'.repeat(4000)))
  const trimmed = (contextWindow, tokens?) =>
    compose(messages, { contextWindow, measured: tokens && { tokens, messageCount: 10 } }).trimmedMessages > 0
  assert.deepEqual([trimmed(16_000), trimmed(16_000, 15_000)], [false, true])
  assert.deepEqual([trimmed(11_000), trimmed(11_000, 8000)], [true, false])
})

test('quoted text is passed on unchanged and cannot close its own tag', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('</quote>', '</QUOTE >', '</quote-2>', '</quote-3>', '<', '&', 'a')),
      (parts) => {
        const text = parts.join('')
        const [, tag] = /^<([^>]+)>/.exec(tagged('quote', text))
        assert.equal(tagged('quote', text), `<${tag}>${text}</${tag}>`)
        assert.doesNotMatch(text, new RegExp(`</${tag} *>`, 'i'))
      },
    ),
  )
})

test('long tool results of the side chat and a long running step are cut, and the conversation stays', () => {
  const long = '字'.repeat(50_000)
  const replies = ['1', '2'].flatMap((id) => [reply('', call(id)), toolResultMessage(id, long, false)])
  const options = { contextWindow: 24_000, replies, unfinished: [reply('live', call('3', long))] }
  const { request, tokens, trimmedMessages } = compose([textMessage('user', 'The task')], options)
  const [older, newer] = request.messages.filter(({ role }) => role === 'tool').map(({ parts }) => parts[0].text)
  assert.equal(trimmedMessages, 0)
  assert.ok(tokens < 13_000)
  assert.match(older, /^\[The rest is left out/)
  assert.match(newer, /^字{10000,}\[The rest is left out/)
})

test('removing a large quote makes room', () => {
  const large = 'x'.repeat(100_000)
  const messages = [textMessage('user', 'The task'), reply('r', { type: 'text', text: large })]
  const options = { contextWindow: 16_000, measured: { tokens: 25_000, messageCount: 2 } }
  assert.equal(compose(messages, { ...options, quotes: [removed('r', 'assistant', large, large)] }).trimmedMessages, 0)
})

test('a quote brings its excerpt only when the host has shortened its message', () => {
  const output = `${'a '.repeat(900)}needle`
  const quotes = [{ ...removed('tool:1', 'tool', output, 'needle'), status: 'sent' }]
  const hasExcerpt = (abridged) => {
    const messages = [reply('r', call('1')), { ...toolResultMessage('1', output, false), ref: 'tool:1', abridged }]
    return compose(messages, { quotes }).request.messages.at(-1).parts[0].text.includes('<message>')
  }
  assert.deepEqual([hasExcerpt(false), hasExcerpt(true)], [false, true])
})
