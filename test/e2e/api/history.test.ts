import assert from 'node:assert/strict'
import { appendFile, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { dialogue } from '../../support/chat-app.ts'
import { assertExtends, Fixture } from '../../support/fixture.ts'
import { timesSaid } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'

const fx = new Fixture()

const sent = () => JSON.stringify(fx.lastRequest.body.messages)
const newest = async () => (await fx.rig.conversations())[0].sessionId

/** Has the chat turn by turn, with these as the model's replies. */
async function have(app, ...texts) {
  for (let turn = 0; turn < texts.length; turn += 2) {
    fx.rig.model.script(texts[turn + 1])
    await app.ask(...texts.slice(0, turn + 1))
  }
  return fx.lastRequest
}

/** Asserts that the request goes on from `earlier` with its reply and one more message, and nothing else. */
function assertContinues(earlier) {
  assertExtends(fx.lastRequest, earlier)
  assert.equal(fx.lastRequest.body.messages.length, earlier.body.messages.length + 2)
}

test('only the new message is forwarded, also after a restart that has cut a line of our file short', async () => {
  const app = await fx.app()
  const second = await have(app, 'One', 'A', 'Two', 'B')
  const id = await newest()
  await fx.rig.host.stop()
  const folder = join(fx.rig.host.home, 'sidekick/openai-bridge/threads')
  await appendFile(join(folder, (await readdir(folder))[0]), '\n{"version":1,"no')
  await fx.rig.restart()
  await app.ask('One', 'A', 'Two', 'B', 'Three')
  assertContinues(second)
  assert.equal(await newest(), id)
})

test('two chats that open with the same line stay apart, and so do two keys with the same history', async () => {
  const app = await fx.app()
  const [first, second] = [await have(app, 'Hi', 'Hello A'), await have(app, 'Hi', 'Hello B')]
  await app.ask('Hi', 'Hello A', 'Apples')
  assertContinues(first)
  await app.ask('Hi', 'Hello B', 'Bananas')
  assertContinues(second)
  assert.doesNotMatch(sent(), /Apples|Hello A/)
  const id = await newest()
  await (await fx.app()).ask('Hi', 'Hello B', 'Bananas', 'Done.', 'More')
  assert.notEqual(await newest(), id)
})

test('an ambiguous history starts a new conversation, which is found from then on', async () => {
  const app = await fx.app()
  await have(app, 'Same', 'Alike')
  await have(app, 'Same', 'Alike')
  const count = (await fx.rig.conversations()).length
  await app.ask('Same', 'Alike', 'Which?')
  const started = fx.lastRequest
  await app.ask('Same', 'Alike', 'Which?', 'Done.', 'This one')
  assertContinues(started)
  assert.equal((await fx.rig.conversations()).length, count + 1)
})

test('a client that sends only its last messages, trims white space or keeps thinking in the text finds its conversation', async () => {
  const app = await fx.app()
  let last = await have(app, 'One', 'A', 'Two ', 'First line\n\nsecond line\n', 'Three', 'C')
  const histories = [
    dialogue('Two', 'First line\r\nsecond line', 'Three', '<think>Hmm</think>\nC', 'Four'),
    dialogue('Three', 'C', 'Four', 'Reply 0', 'Five').slice(1),
    dialogue('Five', '<details type="reasoning" done="true">\n> x\n</details>\nReply 1', 'Six').slice(1),
  ]
  for (const [index, messages] of histories.entries()) {
    fx.rig.model.script(`Reply ${index}`)
    await app.complete(messages)
    assertContinues(last)
    last = fx.lastRequest
  }
})

test('regenerating and editing fork at the difference, and each branch goes on by itself', async () => {
  const app = await fx.app()
  fx.rig.model.script({ tool: 'glob', input: { pattern: 'kept-step' } })
  const original = await have(app, 'One', 'A', 'Two', 'Undone B', 'Three', 'Undone C')
  fx.rig.model.script('New B')
  await app.ask('One', 'A', 'Two')
  const regenerated = fx.lastRequest
  assert.match(sent(), /kept-step/)
  assert.doesNotMatch(sent(), /Undone|Three/)
  assert.equal(timesSaid(regenerated, 'Two'), 1)

  await app.ask('One', 'A', 'Edited')
  assert.doesNotMatch(sent(), /Two|New B/)
  await app.ask('One', 'A', 'Two', 'New B', 'On the new branch')
  assertContinues(regenerated)
  await app.ask('One', 'A', 'Two', 'Undone B', 'Three', 'Undone C', 'On the old branch')
  assertContinues(original)

  await app.ask('One', 'A', 'Two', 'A reply that the user rewrote', 'Next')
  assert.match(sent(), /kept-step.*the user rewrote.*Next/)
  assert.doesNotMatch(sent(), /Undone|New B/)
})

test('history that was never seen is given as context, and messages that got no answer as part of the new one', async () => {
  const app = await fx.app()
  await app.complete([...dialogue('Old "question"', 'Old answer', 'Unanswered'), ...dialogue('Latest')])
  assert.match(sent(), /context, not new requests.*Old .*question.*Old answer/)
  assert.equal(timesSaid(fx.lastRequest, 'Unanswered\n\nLatest'), 1)
  const first = fx.lastRequest
  await app.complete([
    ...dialogue('Old "question"', 'Old answer', 'Unanswered'),
    ...dialogue('Latest', 'Done.', 'Next'),
  ])
  assertContinues(first)
})

test('a reply that the user cut short does not lose the conversation', async () => {
  const app = await fx.app()
  await have(app, 'Start', 'A')
  const id = await newest()
  fx.rig.model.script(['Partial reply', gate()], 'Going on.')
  const reply = app.stream(dialogue('Start', 'A', 'Long one'))
  await reply.has('Partial')
  await reply.hangUp()
  assert.equal(await app.ask('Start', 'A', 'Long one', 'Partial', 'Something else'), 'Going on.')
  assert.equal(await newest(), id)
})

test('the same message after a failure needs no fork, and an archived conversation is replaced with its history', async () => {
  const app = await fx.app()
  await have(app, 'Begin', 'A')
  const id = await newest()
  fx.rig.model.script([{ status: 400, message: 'No' }], 'B')
  await assert.rejects(app.ask('Begin', 'A', 'Try'))
  assert.equal(await app.ask('Begin', 'A', 'Try'), 'B')
  assert.equal(await newest(), id)

  await fx.rig.host.api('workspace.archiveSession', { sessionId: id })
  await app.ask('Begin', 'A', 'Try', 'B', 'Still there?')
  assert.notEqual(await newest(), id)
  assert.match(sent(), /Begin.*Try.*Still there/)
})

test("regenerating keeps the desktop's turns that came before", async () => {
  const app = await fx.app()
  await have(app, 'Opening', 'A')
  await fx.rig.turn(await newest(), 'A fact from the desktop')
  fx.rig.model.script('Undone B')
  await app.ask('Opening', 'A', 'Next')
  await app.ask('Opening', 'A', 'Next')
  assert.match(sent(), /A fact from the desktop/)
  assert.doesNotMatch(sent(), /Undone B/)
})

test('a message that was taken out of the queue is forwarded with the next one', async () => {
  const app = await fx.app()
  await have(app, 'Busy', 'A')
  const rest = gate()
  await fx.rig.startTurn(await newest(), 'The desktop is working', [rest, 'Over.'])
  const dropped = app.stream(dialogue('Busy', 'A', 'Important'))
  await dropped.begun()
  await dropped.hangUp()
  const next = app.stream(dialogue('Busy', 'A', 'Important', '', 'Go on'))
  await next.begun()
  rest.open()
  await next.done
  assert.equal(sent().match(/Important/g).length, 1)
})

test('a chat that was stopped does not capture another that opens alike', async () => {
  const app = await fx.app()
  fx.rig.model.script(['Private words', gate()])
  const stopped = app.stream(dialogue('Hey'))
  await stopped.has('words')
  await fx.rig.host.api('session.cancel', { sessionId: await newest() })
  await assert.rejects(stopped.done)
  await app.ask('Hey', 'From another model', 'Go on')
  assert.doesNotMatch(sent(), /Private words/)
})

test('an app that wraps only the newest message in documents keeps its conversation', async () => {
  const app = await fx.app()
  const wrapped = (text) => `<context>${'A document. '.repeat(20)}</context>\n${text}`
  fx.rig.model.script('First answer', 'Second answer')
  await app.ask(wrapped('One'))
  await app.ask('One', 'First answer', wrapped('Two'))
  const second = fx.lastRequest
  await app.ask('One', 'First answer', 'Two', 'Second answer', wrapped('Three'))
  assertContinues(second)
  assert.doesNotMatch(sent(), /context, not new requests/)
})
