import assert from 'node:assert/strict'
import { test } from 'node:test'
import { mergeDeltas } from '../../../../kit/chat/events.ts'
import { answerOf, isRunning, reduceTranscript } from '../../../../kit/chat/transcript.ts'
import { fc } from '../../../support/property.ts'

const START = { type: 'turn-started', prompt: 'Q', attachments: [] }
const STEP = { type: 'step-started' }
const RETRY = { type: 'step-retrying', retry: { attempt: 1, failure: { code: 'model-error', message: 'Busy' } } }
const END = { type: 'turn-ended', outcome: { status: 'completed' } }
const TOOL = { type: 'tool-started', name: 'read', input: '{}' }
const RESULT = { type: 'tool-ended', output: 'out', failed: false }
const text = (text) => ({ type: 'text', text })
const fold = (events) => events.reduce(reduceTranscript, [])

test('a retry takes back only the step that failed', () => {
  const [turn] = fold([
    START,
    STEP,
    text('Looking.'),
    TOOL,
    RESULT,
    STEP,
    text('Void'),
    RETRY,
    STEP,
    text('Found'),
    text(' it.'),
    END,
  ])
  assert.equal(answerOf(turn), 'Looking.\n\nFound it.')
  assert.deepEqual(turn.blocks[1].result, { output: 'out', failed: false })
  assert.equal(turn.retry, undefined)
})

test('a turn runs until it ends, and again when it is restarted', () => {
  const transcripts = [[], [START], [START, END], [START, END, { type: 'turn-restarted' }]].map(fold)
  assert.deepEqual(transcripts.map(isRunning), [false, true, false, true])
})

test('a token leaves earlier turns as the same objects', () => {
  const before = fold([START, text('a'), END, START])
  assert.equal(reduceTranscript(before, text('b'))[0], before[0])
})

test('merging deltas never changes the transcript', () => {
  const delta = fc.record({ type: fc.constantFrom('text', 'thinking'), text: fc.string() })
  const events = fc.array(fc.oneof(delta, fc.constantFrom(START, STEP, RETRY, END, TOOL, RESULT)), {
    maxLength: 40,
    size: 'max',
  })
  fc.assert(
    fc.property(events, (events) => {
      const merged = events.reduce(
        (batch, event) => {
          const joined = mergeDeltas(batch.at(-1), event)
          return joined ? batch.with(-1, joined) : [...batch, event]
        },
        [START],
      )
      assert.deepEqual(fold(merged), fold([START, ...events]))
    }),
  )
})
