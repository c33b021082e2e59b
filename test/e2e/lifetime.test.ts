import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { diskState, writtenBetween } from '../support/disk.ts'
import { assertExtends, Fixture } from '../support/fixture.ts'
import { gate } from '../support/scripted-model.ts'
import { until } from '../support/until.ts'

const fx = new Fixture()

async function call(name, input) {
  return (await fx.rig.host.client.fetch(`/sidekick/call/quote-ask.${name}`, input)).json()
}

const storageOf = (ui) =>
  ui.page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie]))

test('a reload keeps the side chat, its draft and an answer that is still streaming', async () => {
  const { ui } = await fx.conversation('Hello', 'Some words.')
  await ui.pick('Ask in side chat', 'Some words')
  const rest = gate()
  fx.rig.model.script(['Before the reload', rest, ' and after it.'])
  await ui.ask('Go')
  await ui.pane.getByText('Before the reload').waitFor()
  await ui.question.fill('Half typed')
  await ui.page.reload()
  await ui.pane.getByText('Before the reload', { exact: true }).waitFor()
  rest.open()
  await ui.pane.getByText('Before the reload and after it.', { exact: true }).waitFor()
  assert.equal(await ui.question.inputValue(), 'Half typed')
  assert.equal(await ui.pane.getByRole('listitem').innerText(), 'Some words')
})

test('a second page shows the same side chat, and closing it there closes it here', async () => {
  const { id, ui } = await fx.conversation('Hello', 'Some words.')
  await ui.paneButton.click()
  await fx.ask(ui, 'Go', 'Shared answer.')
  const other = await fx.open(id)
  await other.pane.getByText('Shared answer.').waitFor()
  await other.button('Close side chat').click()
  await ui.pane.waitFor({ state: 'detached' })
})

test('closing cancels the request and leaves no file, no session and no browser storage', async () => {
  const { rig } = fx
  await rig.writeFiles({ 'many.txt': 'match\n'.repeat(2000) })
  const id = await rig.newConversation()
  await rig.turn(id, 'Hello', 'Some words.')
  // A restart, so that nothing of the main turn is still waiting to be written.
  await rig.host.reboot()
  const ui = await fx.open(id)
  await ui.select('Some words')
  await ui.page.getByText('DeepSeek-V4-Flash').waitFor()
  await until(async () => (await rig.log(id)).at(-1).type === 'session/end-seed')
  await rig.host.api('session.rename', { sessionId: id, title: 'Settled' })
  const conversations = await rig.conversations()
  const disk = await diskState(rig.folder)

  await ui.pick('Ask in side chat', 'Some words')
  await fx.ask(ui, 'SIDE-MARKER', { tool: 'grep', input: { pattern: 'match' } }, 'Many.')
  await ui.question.fill('SIDE-MARKER draft')
  await ui.page.reload()
  rig.model.script(gate())
  const request = await rig.model.requestAfter(() => ui.question.press('Enter'))
  await ui.button('Close side chat').click()
  await until(() => request.cancelled)

  assert.doesNotMatch(await storageOf(ui), /SIDE-MARKER|sidekick/)
  assert.deepEqual(await rig.conversations(), conversations)
  assert.deepEqual([...(await diskState(rig.folder)).keys()], [...disk.keys()])
  await ui.page.reload()
  await ui.paneButton.waitFor()
  assert.equal(await ui.pane.count(), 0)
})

test('a conversation that the host has not loaded is known in full, stays unloaded, and no byte is written', async () => {
  const { rig } = fx
  const id = await rig.newConversation()
  await rig.turn(id, 'Hello', 'Some words.')
  const main = fx.lastRequest
  await rig.host.reboot()
  await until(() => existsSync(join(rig.host.home, `sidekick/hosts/${rig.host.process.pid}.json`)))
  const disk = await diskState(rig.folder)

  await call('open', { chatId: 'cold', conversationId: id })
  rig.model.script({ tool: 'grep', input: { pattern: 'match' } }, 'Many.')
  const side = await rig.model.requestAfter(() => call('ask', { chatId: 'cold', question: 'Well?' }))
  await until(() => fx.lastRequest.body.messages.at(-1).role === 'tool')
  await call('close', { chatId: 'cold' })
  assertExtends(side, main)
  assert.deepEqual(writtenBetween(disk, await diskState(rig.folder)), new Map())
  await assert.rejects(rig.host.api('session.cancel', { sessionId: id }), /not.found|not attached/)
})

test('the side chats of an archived conversation make way for new ones', async () => {
  const [archived, other] = [await fx.rig.newConversation(), await fx.rig.newConversation()]
  let reply = { ok: true }
  for (let count = 0; reply.ok && count <= 100; count++)
    reply = await call('open', { chatId: `old-${count}`, conversationId: archived })
  assert.equal(reply.failure.code, 'too-many-chats')
  await fx.rig.host.api('workspace.archiveSession', { sessionId: archived })
  assert.ok((await call('open', { chatId: 'new', conversationId: other })).ok)
})

for (const signal of ['SIGTERM', 'SIGKILL']) {
  test(`after ${signal} and a new boot the pane says that the side chat has ended, also after a reload`, async () => {
    const { ui } = await fx.conversation('Hello', 'Some words.')
    await ui.paneButton.click()
    fx.rig.model.script(['Cut off', gate()])
    await ui.ask('Go')
    await ui.pane.getByText('Cut off').waitFor()
    await ui.question.fill('Unsent')
    await fx.rig.host.stop(signal)
    await ui.pane.getByText('DSH cannot be reached').waitFor()
    await fx.rig.host.boot()
    await ui.pane.getByText('has ended because DSH restarted').waitFor()
    assert.match(await ui.pane.getByRole('article').innerText(), /Cut off[^]*Stopped/)

    await ui.page.reload()
    await ui.pane.getByRole('status').getByRole('button', { name: 'New side chat' }).click()
    assert.equal(await ui.question.inputValue(), 'Unsent')
    await fx.ask(ui, 'Again', 'A new answer.')
    await ui.pane.getByText('A new answer.').waitFor()
  })
}

test('a question that cannot be sent goes back into the box', async () => {
  const { ui } = await fx.conversation('Hello', 'Some words.')
  // Without a socket, a call is a request that can be made to fail.
  await ui.page.routeWebSocket('**/sidekick/socket', (socket) => socket.close())
  await ui.page.reload()
  await ui.paneButton.click()
  await ui.page.route('**/quote-ask.ask', (route) => route.abort(), { times: 1 })
  await ui.ask('Precious words')
  await ui.pane.getByRole('alert').getByText('DSH cannot be reached').waitFor()
  assert.equal(await ui.question.inputValue(), 'Precious words')
  await ui.question.press('Enter')
  await ui.answered()
})

for (const [fault, onSocket] of [
  ['refused', (socket) => socket.close()],
  ['silent', () => undefined],
]) {
  test(`with WebSockets ${fault}, answers stream by long polling`, async () => {
    const { ui } = await fx.conversation('Hello', 'Some words.')
    await ui.page.routeWebSocket('**/sidekick/socket', onSocket)
    await ui.page.reload()
    await ui.paneButton.click()
    const rest = gate()
    fx.rig.model.script(['Polled', rest, ' in two parts.'])
    await ui.ask('Go')
    await ui.pane.getByText('Polled', { exact: true }).waitFor()
    rest.open()
    await ui.pane.getByText('Polled in two parts.', { exact: true }).waitFor()
  })
}

test('a socket that stalls in mid-answer is replaced, with nothing lost or doubled', async () => {
  const { ui } = await fx.conversation('Hello', 'Some words.')
  const connections = []
  await ui.page.routeWebSocket('**/sidekick/socket', (socket) => {
    const connection = { stalled: false }
    connections.push(connection)
    socket.connectToServer().onMessage((message) => connection.stalled || socket.send(message))
  })
  await ui.page.reload()
  await ui.paneButton.click()
  const rest = gate()
  fx.rig.model.script(['One two', rest, ' three four.'])
  await ui.ask('Go')
  await ui.pane.getByText('One two').waitFor()
  connections[0].stalled = true
  rest.open()
  await ui.pane.getByText('One two three four.', { exact: true }).waitFor()
  assert.equal(connections.length, 2)
})
