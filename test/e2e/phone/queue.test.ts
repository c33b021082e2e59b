import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fixture, lastText } from '../../support/fixture.ts'
import { timesSaid } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const queued = (phone) =>
  phone.tray
    .getByRole('listitem')
    .filter({ hasText: /Next (turn|step)/ })
    .locator('p')
    .allTextContents()
const hasQueue = (phone, texts) => until(async () => (await queued(phone)).join() === texts.join())
const act = (phone, text, name) =>
  phone.tray.getByRole('listitem').filter({ hasText: text }).getByRole('button', { name }).tap()

test("the tray is the host's own queue: each change shows on the desktop, and the reverse", async () => {
  const id = await fx.chat('Queueing')
  const rest = gate()
  await fx.rig.startTurn(id, 'Go', rest)
  const [phone, desktop] = [await fx.phone(id), await fx.open(id)]
  await phone.send('From the phone', 'Queue')
  await desktop.page.getByText('From the phone').waitFor()
  await act(phone, 'From the phone', 'Edit')
  await phone.page.getByLabel('Queued text').fill('Edited on the phone')

  await phone.button('Save').tap()
  await desktop.page.getByText('Edited on the phone').waitFor()
  await desktop.mainComposer.fill('From the desktop')
  await desktop.mainComposer.press('Enter')
  await hasQueue(phone, ['Edited on the phone', 'From the desktop'])
  await act(phone, 'Edited on the phone', 'Edit')
  await phone.page.getByLabel('Queued text').fill('Still first')
  await phone.button('Save').tap()
  await hasQueue(phone, ['Still first', 'From the desktop'])
  const probe = JSON.parse((await phone.request(`api/queue?session=${id}`)).text)
  assert.deepEqual(
    probe.nextTurn.map(({ text }) => text),
    ['Still first', 'From the desktop'],
  )

  await act(phone, 'From the desktop', 'Undo')
  await desktop.page.getByText('From the desktop').waitFor({ state: 'detached' })
  rest.open()
  await until(() => lastText(fx.lastRequest) === 'Still first')
  await phone.tray.waitFor({ state: 'detached' })
})

test('an interjection joins the running turn at its next step', async () => {
  const id = await fx.chat('Steering')
  const rest = gate()
  await fx.rig.startTurn(id, 'Go', [rest, { tool: 'glob', input: { pattern: '*' } }], 'Steered.')
  const phone = await fx.phone(id)
  await phone.send('Not that way', 'Interject')
  await phone.tray.getByText('Next step').waitFor()
  rest.open()
  await phone.answered('Steered.')
  assert.equal(timesSaid(fx.lastRequest, 'Not that way'), 1)
  assert.equal(await phone.transcript.getByRole('article').count(), 2)
})

test('neither Queue nor Interject wakes the agent, and Send now sends that message first', async () => {
  const id = await fx.chat('Idle')
  const phone = await fx.phone(id)
  await phone.send('One', 'Queue')
  await phone.send('Two', 'Queue')
  await phone.send('Three', 'Interject')
  await hasQueue(phone, ['Three', 'One', 'Two'])
  await act(phone, 'Three', 'Undo')
  await hasQueue(phone, ['One', 'Two'])
  assert.equal(fx.rig.model.requests.length, 1)

  const request = await fx.rig.model.requestAfter(() => act(phone, 'Two', 'Send now'))
  assert.deepEqual([timesSaid(request, 'Two'), timesSaid(request, 'One')], [1, 0])
  await fx.rig.idle(id)
})

test('Stop shows only while running, keeps the queue, and says what it did', async () => {
  const id = await fx.chat('Stopping')
  const phone = await fx.phone(id)
  await phone.answered('Done.')
  assert.equal(await phone.button('Stop').count(), 0)
  await fx.rig.startTurn(id, 'Go', ['Half', gate()])
  await phone.send('Later', 'Queue')
  await hasQueue(phone, ['Later'])
  await phone.button('Stop').tap()
  await phone.shows('Stopped. The queue (1) is kept.')
  await phone.button('Stop').waitFor({ state: 'detached' })
  await until(() => fx.lastRequest.cancelled)
  assert.deepEqual(await queued(phone), ['Later'])
  const again = await phone.request('api/call/panel.stop', { conversationId: id })
  assert.deepEqual(JSON.parse(again.text).result, { wasRunning: false, queued: 1 })
})

test('an edit is not lost when the agent takes the message meanwhile', async () => {
  const id = await fx.chat('Racing')
  const rest = gate()
  await fx.rig.startTurn(id, 'Go', rest)
  const phone = await fx.phone(id)
  await phone.send('Original', 'Queue')
  await act(phone, 'Original', 'Edit')
  await phone.page.getByLabel('Queued text').fill('Careful rewording')
  rest.open()
  await phone.button('Keep as a draft').tap()
  assert.equal(await phone.message.inputValue(), 'Careful rewording')
})

test('queueing to a conversation that is not loaded is a 409, and the text comes back', async () => {
  const id = await fx.chat('Cold')
  await fx.rig.host.reboot()
  const phone = await fx.phone(id)
  const message = { conversationId: id, messageId: 'a'.repeat(16), text: 'x', files: [], delivery: 'next-turn' }
  assert.equal(await phone.outcomeOf('panel.send', message), '409 not-loaded')
  await phone.send('For later', 'Queue')
  await phone.button('Load').tap()
  await until(async () => JSON.parse((await phone.request(`api/queue?session=${id}`)).text).loaded)
  await phone.button('Queue').tap()
  await hasQueue(phone, ['For later'])
})
