import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ChatApp, dialogue } from '../../support/chat-app.ts'
import { Fixture, lastText } from '../../support/fixture.ts'
import { Network } from '../../support/network.ts'
import { asks } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const GLOB = { tool: 'glob', input: { pattern: '*' } }

function echo(t) {
  const usual = fx.rig.model.fallback
  t.after(() => (fx.rig.model.fallback = usual))
  fx.rig.model.fallback = ({ body }) => ({
    text: `${JSON.stringify(body.messages)
      .match(/ask-\w+/g)
      .at(-1)} `.repeat(20),
    delayMs: 2,
  })
  return (name) => `${name} `.repeat(20)
}

test('a retry attaches to the running turn and gets all of it, and no tool runs twice', async () => {
  const app = await fx.app()
  const rest = gate()
  fx.rig.model.script(GLOB, ['First half', rest, ', second half.'])
  const first = app.stream(dialogue('Slow one'))
  await first.has('First half')
  await first.hangUp()
  const [second, third] = [app.stream(dialogue('Slow one')), app.stream(dialogue('Slow one'))]
  await Promise.all([second.has('First half'), third.has('First half')])
  rest.open()
  assert.deepEqual(await Promise.all([second.done, third.done]), Array(2).fill('First half, second half.'))
  assert.equal(fx.rig.model.requests.length, 2)
})

test('a reply that was not delivered is given to the retry, and one that was is generated anew', async () => {
  const app = await fx.app()
  const rest = gate()
  fx.rig.model.script(GLOB, ['Kept', rest, ' for you.'], 'Another.')
  const lost = app.stream(dialogue('Lost one'))
  await lost.has('Kept')
  await lost.hangUp()
  rest.open()
  await fx.rig.idle((await fx.rig.conversations())[0].sessionId)
  assert.equal(await app.ask('Lost one'), 'Kept for you.')
  assert.equal(await app.ask('Lost one'), 'Another.')
})

test("the SDK's own retry, after a connection that swallowed the answer, does not run the turn again", async (t) => {
  const network = await Network.to(`http://127.0.0.1:${fx.rig.bridgePort}`)
  t.after(() => network.close())
  const app = new ChatApp(`${network.url}/v1`, (await fx.app()).key, 2)
  const rest = gate()
  fx.rig.model.script([rest, GLOB], 'Once.')
  let answer
  await fx.rig.model.requestAfter(() => void (answer = app.ask('Swallowed')))
  network.stall(['down'])
  rest.open()
  await until(() => network.bytes > 0)
  network.cut()
  network.restore()
  assert.equal(await answer, 'Once.')
  assert.equal(fx.rig.model.requests.length, 2)
})

test('a client that goes away cancels its own turn after a grace, and what the desktop has queued still runs', async () => {
  const id = await fx.chat('Shared')
  fx.rig.model.script(['Abandoned', gate()], 'For the desktop.')
  const reply = (await fx.app()).stream(dialogue('Mine'), { model: id })
  await reply.has('Abandoned')
  const own = fx.lastRequest
  await fx.rig.send(id, 'Queued on the desktop')
  await reply.hangUp()
  assert.equal(own.cancelled, false)
  await until(() => own.cancelled && lastText(fx.lastRequest) === 'Queued on the desktop')
  await fx.rig.idle(id)
})

test("a client that goes away while it waits in the queue leaves the desktop's turn alone", async () => {
  const id = await fx.chat('Waiting')
  const rest = gate()
  await fx.rig.startTurn(id, 'The desktop is working', [rest, 'Finished.'])
  const desktopTurn = fx.lastRequest
  const { page } = await fx.open(id)
  const reply = (await fx.app()).stream(dialogue('Never mind'), { model: id })
  await page.getByText('Never mind').waitFor()
  await reply.hangUp()
  await page.getByText('Never mind').waitFor({ state: 'detached' })
  rest.open()
  await fx.rig.idle(id)
  assert.deepEqual([fx.lastRequest, desktopTurn.cancelled], [desktopTurn, false])
})

test("requests to one conversation are answered in order, each with its own turn's text, while the desktop types", async (t) => {
  const replyTo = echo(t)
  const app = await fx.app()
  const opening = ['ask-start', await app.ask('ask-start')]
  const id = (await fx.rig.conversations())[0].sessionId
  const rest = gate()
  await fx.rig.startTurn(id, 'ask-desktop1', [rest, 'Stopped anyway'])
  const first = app.stream(dialogue(...opening, 'ask-first'))
  await first.begun()
  await fx.rig.send(id, 'ask-desktop2')
  const second = app.stream(dialogue(...opening, 'ask-second'))
  await second.begun()
  await fx.rig.host.api('session.cancel', { sessionId: id })
  assert.deepEqual(await Promise.all([first.done, second.done]), ['ask-first', 'ask-second'].map(replyTo))
  assert.deepEqual(fx.rig.model.requests.slice(2).map(lastText), ['ask-first', 'ask-desktop2', 'ask-second'])
  assert.equal((await fx.rig.conversations())[0].sessionId, id)
})

test('twenty streams at once get no mixed text', async (t) => {
  const replyTo = echo(t)
  const app = await fx.app()
  const names = Array.from({ length: 20 }, (_, index) => `ask-${index}`)
  assert.deepEqual(await Promise.all(names.map((name) => app.stream(dialogue(name)).done)), names.map(replyTo))
})

test('a turn that the desktop stops is an error, not a finished answer', async () => {
  const id = await fx.chat('Stopped')
  fx.rig.model.script(['Half', gate()])
  const reply = (await fx.app()).stream(dialogue('Go'), { model: id })
  await reply.has('Half')
  await fx.rig.host.api('session.cancel', { sessionId: id })
  await assert.rejects(reply.done, { code: 'turn_stopped' })
})

test('the same message under other instructions is no retry', async () => {
  const app = await fx.app()
  const rest = gate()
  const translate = (language) =>
    app.stream([{ role: 'system', content: `Translate to ${language}` }, ...dialogue('Hello')])
  fx.rig.model.script(['Bonjour', rest], 'Hallo')
  const french = translate('French')
  await french.has('Bonjour')
  assert.equal(await translate('German').done, 'Hallo')
  rest.open()
})

test("switching the bridge off stops its turn, and none of its timers stops the desktop's next one", async (t) => {
  t.after(() => fx.rig.setBridge({ enabled: true, questionSeconds: 3600 }))
  await fx.rig.setBridge({ questionSeconds: 1 })
  const id = await fx.chat('Switched off')
  fx.rig.model.script(asks({ question: 'Well?' }))
  await (await fx.app()).stream(dialogue('Go'), { model: id }).done
  await fx.rig.setBridge({ enabled: false })
  await fx.rig.idle(id)
  await fx.rig.turn(id, 'On the desktop', { text: 'word '.repeat(20), delayMs: 100 })
  assert.equal(fx.lastRequest.cancelled, false)
})
