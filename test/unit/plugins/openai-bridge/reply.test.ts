import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Reply } from '../../../../plugins/openai-bridge/host/api/reply.ts'

test('a finished reply keeps runs of text in place of tokens, and a retry reads the same words', async () => {
  const reply = new Reply(assert.fail)
  const [live, again] = [[], []]
  const reading = reply.read(({ text }) => live.push(text))
  for (const text of ['Hm', 'm.']) reply.add('thinking', text)
  for (const text of ['An', ' answer']) reply.add('text', text)
  reply.add('thinking', 'More')
  reply.end({ status: 'completed' })
  await reading
  await reply.read(({ type, text }) => again.push([type, text]))
  assert.deepEqual(live, ['Hm', 'm.', 'An', ' answer', 'More'])
  assert.deepEqual(again, [
    ['thinking', 'Hmm.'],
    ['text', 'An answer'],
    ['thinking', 'More'],
  ])
})
