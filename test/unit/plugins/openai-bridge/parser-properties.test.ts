import assert from 'node:assert/strict'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { answersIn } from '../../../../plugins/openai-bridge/host/api/questions.ts'
import { readRequest } from '../../../../plugins/openai-bridge/host/api/request.ts'
import { Threads } from '../../../../plugins/openai-bridge/host/api/threads/threads.ts'
import { fc, textFrom, unlessRefused } from '../../../support/property.ts'
import { tempFolder } from '../../../support/temp-folder.ts'

test('any request is refused in words, or has a message to answer', () => {
  const junk = fc.jsonValue({ maxDepth: 1 })
  const url = textFrom('data:', 'image/png', ';base64,', ';a=b', 'AAAA')
  const part = fc.record(
    {
      type: fc.constantFrom('text', 'image_url', 'file'),
      text: fc.option(fc.string()),
      image_url: fc.oneof(url, fc.record({ url }), junk),
    },
    { requiredKeys: ['type'] },
  )
  const role = fc.constantFrom('user', 'user', 'assistant', 'system', 'tool')
  const message = fc.record({ role, content: fc.oneof(fc.string(), fc.array(part), junk) }, { requiredKeys: ['role'] })
  const options = fc.dictionary(fc.constantFrom('stream', 'n', 'tool_choice', 'response_format', 'modalities'), junk, {
    maxKeys: 1,
  })
  fc.assert(
    fc.property(fc.array(message, { maxLength: 4 }), options, (messages, more) => {
      const request = unlessRefused(() => readRequest({ model: 'm', messages, ...more }))
      if (request) assert.ok(request.text.trim() !== '' || request.images.length > 0)
    }),
    { numRuns: 2000 },
  )
})

test('a history has every word that user and assistant have said, in order, and none of the others', () => {
  const roles = fc.array(fc.constantFrom('user', 'assistant', 'system', 'developer', 'tool'))
  fc.assert(
    fc.property(roles, fc.boolean(), (given, hasParts) => {
      const words = [...given, 'user'].map((role, index) => ({ role, text: `${role}${index}` }))
      const messages = words.map(({ role, text }) => ({ role, content: hasParts ? [{ type: 'text', text }] : text }))
      const { history, text, instructions } = readRequest({ model: 'm', messages })
      const saidBy = (...who) => words.filter(({ role }) => who.includes(role)).map((word) => word.text)
      const spoken = [...history.flatMap(({ user, reply }) => [user, ...reply.split('\n\n')]), text]
      assert.deepEqual(spoken.filter(Boolean), saidBy('user', 'assistant'))
      assert.equal(instructions, saidBy('system', 'developer').join('\n\n'))
    }),
  )
})

test('any message gives each question either options that it has or words of the message', () => {
  const words = textFrom('A', 'b', '1', '2', '.', ')', ',', '、', ' ', '\n')
  const question = fc.record({
    options: fc.array(fc.record({ label: words }), { maxLength: 4 }),
    isMultiple: fc.boolean(),
  })
  fc.assert(
    fc.property(words, fc.array(question, { minLength: 1, maxLength: 3 }), (message, questions) => {
      fc.pre(message.trim() !== '')
      for (const [index, { selected, custom }] of answersIn(message, questions).entries()) {
        const { options, isMultiple } = questions[index]
        assert.ok(selected.every((picked) => options.some(({ label }) => label === picked)))
        assert.ok(isMultiple || selected.length <= 1)
        assert.ok(selected.length > 0 ? custom === '' : custom !== '' && message.includes(custom))
      }
    }),
    { numRuns: 2000 },
  )
})

test('a file of histories that is cut short anywhere keeps its whole lines, and what is added afterwards', async (t) => {
  const folder = await tempFolder(t)
  const add = async (...texts) => {
    const threads = await Threads.open(folder, 'key')
    for (const text of texts) threads.add(undefined, [], text, { conversationId: text, messageId: text })
    await threads.stopWriting()
  }
  await add('a', 'b', 'c')
  const file = join(folder, 'threads/key.jsonl')
  const whole = await readFile(file, 'utf8')
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length), async (length) => {
      await writeFile(file, whole.slice(0, length))
      await add('d')
      assert.equal((await Threads.open(folder, 'key')).tree.size, Math.floor((3 * length) / whole.length) + 1)
    }),
  )
})
