import assert from 'node:assert/strict'
import { test } from 'node:test'
import { historyNotice } from '../../../../plugins/openai-bridge/host/api/notices.ts'
import { answersIn } from '../../../../plugins/openai-bridge/host/api/questions.ts'

const question = (labels, isMultiple = false) => ({
  text: '?',
  options: labels.map((label) => ({ label })),
  isMultiple,
})
const read = (message, ...questions) => answersIn(message, questions).map(({ selected, custom }) => custom || selected)

test('an option is picked by its letter, its position or its label, and anything else is an answer in own words', () => {
  const colours = question(['Dark red', 'Blue'])
  for (const message of ['b', ' B. ', 'Ｂ', '2', 'blue']) assert.deepEqual(read(message, colours), [['Blue']])
  for (const message of ['c', '0', 'a, b', 'Blue, but lighter']) assert.deepEqual(read(message, colours), [message])
  assert.deepEqual(read('dark red、b', { ...colours, isMultiple: true }), [['Dark red', 'Blue']])
})

test('a label goes before a letter or a position that looks the same', () => {
  assert.deepEqual(read('C', question(['C', 'Go', 'Rust'])), [['C']])
  assert.deepEqual(read('2', question(['4 workers', '8 workers'])), ['2'])
})

test('several questions are answered line by line, and otherwise each gets the whole message', () => {
  const questions = [question([]), question(['Yes', 'No'])]
  assert.deepEqual(read('1.5 GB\r\n\r\n2. no', ...questions), ['1.5 GB', ['No']])
  assert.deepEqual(read('You decide', ...questions), ['You decide', 'You decide'])
})

test('of a history that is too long the latest part is told, and the agent hears how much is missing', () => {
  const [{ text }] = historyNotice(['first', 'second', 'third'].map((user) => ({ user, reply: 'x'.repeat(140_000) })))
  assert.deepEqual(text.match(/The first \d+ exchanges|"user":"\w+/g), [
    'The first 1 exchanges',
    '"user":"second',
    '"user":"third',
  ])
})
