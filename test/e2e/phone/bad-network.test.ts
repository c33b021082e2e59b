import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { Network } from '../../support/network.ts'
import { timesSaid } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

async function phoneOnNetwork(t, id?, host = 'computer.test') {
  const network = await Network.to(`http://127.0.0.1:${fx.rig.bridgePort}`)
  t.after(() => network.close())
  return { network, phone: await fx.phone(id, { origin: `http://${host}:${network.port}` }) }
}

const lastReply = (phone) => phone.transcript.locator('[data-kind=assistant]').last().innerText()
const banner = (phone) => phone.page.getByText('No connection')

for (const [name, interrupt] of Object.entries({
  'a cut': (network) => network.cut(),
  'a silent stall': (network) => network.stall(),
})) {
  test(`${name} in mid-reply shows a banner, and the reply resumes with nothing lost or doubled`, async (t) => {
    const id = await fx.chat('Interrupted')
    const { network, phone } = await phoneOnNetwork(t, id)
    const [second, third] = [gate(), gate()]
    await fx.rig.startTurn(id, 'Go', ['one two', second, ' three four', third, ' five'])
    await phone.shows('one two')
    interrupt(network)
    second.open()
    // Checked in every frame, since a new connection may be made at once.
    await phone.page.waitForFunction(() => document.body.textContent.includes('No connection'))
    network.restore()
    await phone.shows('three four')
    await phone.shows('Connected again')
    third.open()
    await phone.answered('five')
    assert.equal(await lastReply(phone), 'one two three four five')
  })
}

test('messages sent offline wait, can be taken back, outlast a reload, and arrive once and in order', async (t) => {
  const id = await fx.chat('Offline')
  const { network, phone } = await phoneOnNetwork(t, id)
  await phone.answered('Done.')
  network.cut()
  await banner(phone).waitFor()
  for (const text of ['First', 'Second', 'Regretted']) await phone.send(text)
  await phone.tray.getByText('Will be sent when the connection is back').nth(2).waitFor()
  await phone.button('Edit').last().tap()
  await phone.page.goto('about:blank')
  network.restore()
  fx.rig.model.script('Reply one.', 'Reply two.')
  await phone.open(id)
  await phone.answered('Reply two.')
  assert.deepEqual(await phone.transcript.locator('[data-kind=user]').allTextContents(), ['Offline', 'First', 'Second'])
  assert.equal(await phone.message.inputValue(), 'Regretted')
})

test('a message whose receipt is lost is not delivered twice, even if the host restarts in between', async (t) => {
  const { network, phone } = await phoneOnNetwork(t)
  await phone.send('Warm up')
  await phone.answered('Done.')
  const id = phone.conversationId
  network.stall(['down'])
  fx.rig.model.script('Heard once.')
  await fx.rig.model.requestAfter(() => phone.send('Only once'))
  await fx.rig.idle(id)
  network.cut()
  await phone.tray.getByText('Only once').waitFor()
  await fx.rig.host.reboot()
  network.restore()
  await phone.tray.waitFor({ state: 'detached' })
  fx.rig.model.script('Last.')
  await phone.send('Afterwards')
  await phone.answered('Last.')
  assert.equal(timesSaid(fx.lastRequest, 'Only once'), 1)
})

test('a phone that wakes up catches up with what it slept through', async (t) => {
  const id = await fx.chat('Asleep')
  const { network, phone } = await phoneOnNetwork(t, id)
  await phone.answered('Done.')
  const session = await phone.page.context().newCDPSession(phone.page)
  await session.send('Page.setWebLifecycleState', { state: 'frozen' })
  network.stall()
  for (const turn of [1, 2, 3]) await fx.rig.turn(id, `Missed ${turn}`, `Answer ${turn}.`)
  await session.send('Page.setWebLifecycleState', { state: 'active' })
  await phone.answered('Answer 3.')
  assert.equal(await phone.transcript.getByRole('article').count(), 4)
})

test('where WebSockets do not get through, replies still stream', async (t) => {
  const id = await fx.chat('Polling')
  const { network, phone } = await phoneOnNetwork(t, id)
  network.refusesSockets = true
  await phone.page.reload()
  const rest = gate()
  fx.rig.model.script(['Streamed', rest, ' to the end.'])
  await phone.send('Go')
  await phone.shows('Streamed')
  rest.open()
  await phone.answered('Streamed to the end.')
})

test('on a secure origin the panel is installable, and starts with its draft while the computer is out of reach', async (t) => {
  const id = await fx.chat('Installed')
  const { network, phone } = await phoneOnNetwork(t, id, 'localhost')
  await phone.message.fill('A draft')
  await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => true))
  const session = await phone.page.context().newCDPSession(phone.page)
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors')
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  )

  network.cut()
  await phone.page.reload()
  await banner(phone).waitFor()
  await phone.button('Send').tap()
  network.restore()
  await phone.answered('A draft')
})

test('a reply that takes longer to arrive than a stall takes to notice is not taken for one', async (t) => {
  const id = await fx.chat('Huge', `${randomBytes(45_000).toString('base64').replace(/.{60}/g, '$& ')} 😀 The end.`)
  const { network, phone } = await phoneOnNetwork(t)
  network.speed = { bitsPerSecond: 40_000, roundTripMs: 0 }
  await phone.open(id)
  await phone.answered('😀 The end.')
})

test('a message that a restart has emptied out of the queue is taken when it is sent again', async () => {
  const conversationId = await fx.chat('Emptied')
  const phone = await fx.phone(conversationId)
  const send = () =>
    phone.outcomeOf('panel.send', {
      conversationId,
      messageId: 'b'.repeat(16),
      text: 'Again',
      files: [],
      delivery: 'send',
    })
  await fx.rig.startTurn(conversationId, 'Go', gate(), 'Heard.')
  await send()
  await fx.rig.host.reboot()
  await until(() =>
    send().then(
      (outcome) => outcome === 'ok',
      () => false,
    ),
  )
  await phone.answered('Heard.')
  assert.equal(timesSaid(fx.lastRequest, 'Again'), 1)
})
