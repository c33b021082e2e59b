import assert from 'node:assert/strict'
import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const devicesFile = () => join(fx.rig.host.home, 'sidekick/openai-bridge/devices.json')
const storedDevices = async () => JSON.parse(await readFile(devicesFile(), 'utf8')).entries
const cli = (...args) => fx.rig.host.plugin('exec', 'dsh-sidekick', ...args)

async function setupPage(conversationId?) {
  const options = { permissions: ['clipboard-read', 'clipboard-write'] }
  const { page } = await fx.open(conversationId, options, new URL('/setup', fx.rig.host.url).href)
  return page.getByRole('dialog', { name: 'Connection setup' })
}

async function typeCode(phone, code) {
  await phone.page.getByRole('textbox', { name: 'Pairing code' }).fill(code)
  await Promise.all([phone.page.waitForResponse(/\/pair$/), phone.button('Pair').tap()])
}

afterEach(async () => {
  for (const { id } of await storedDevices()) await fx.rig.call('openai-bridge.revoke', { id })
})

test('the link on the setup page pairs one limited device, and opens the conversation that the desktop shows', async () => {
  const id = await fx.rig.newConversation()
  await fx.rig.turn(id, 'Hello', 'Seen on the desktop.')
  const card = await setupPage(id)
  await card.getByRole('button', { name: 'Show QR code' }).click()
  await card.getByRole('img', { name: 'QR code for pairing' }).waitFor()
  await card.getByText('A phone cannot reach this address yet').waitFor()
  await card.getByRole('button', { name: 'Copy the link' }).click()
  await card.getByRole('button', { name: 'Copied' }).waitFor()
  const link = await card.evaluate(() => navigator.clipboard.readText())

  const phone = await fx.unpairedPhone()
  await phone.page.goto(link)
  await phone.answered('Seen on the desktop.')
  assert.equal(phone.page.url(), `http://127.0.0.1:${fx.rig.bridgePort}/bridge/#/s/${id}`)
  await card.getByText('That code has been used').waitFor()
  await card.getByText('Last seen now').waitFor()
  assert.equal(await card.getByLabel('Level of Android · Chrome').inputValue(), 'limited')

  const [cookie] = await phone.page.context().cookies()
  assert.deepEqual([cookie.httpOnly, cookie.sameSite], [true, 'Strict'])
  assert.ok(!(await readFile(devicesFile(), 'utf8')).includes(cookie.value))
  assert.ok(!fx.rig.host.output.includes(cookie.value))
  assert.equal((await stat(devicesFile())).mode & 0o777, 0o600)

  const second = await fx.unpairedPhone()
  await second.page.goto(link)
  await second.shows('This link has been used or has expired')
})

test('a typed code pairs at the level picked, and five wrong ones end it', async () => {
  const card = await setupPage()
  await card.getByRole('radio', { name: /Trusted.*controls this computer/ }).check()
  await card.getByRole('button', { name: 'Show QR code' }).click()
  const code = await card.locator('output').textContent()
  const phone = await fx.unpairedPhone()
  await phone.page.goto(phone.panelUrl)
  const wrong = code === '000 000' ? '111111' : '000000'
  for (let tries = 0; tries < 5; tries++) await typeCode(phone, wrong)
  await card.getByText('Too many wrong codes').waitFor()
  await typeCode(phone, code)
  await phone.shows('No code is valid now')

  await card.getByRole('button', { name: 'New code' }).click()
  await typeCode(phone, await card.locator('output').textContent())
  await phone.message.waitFor()
  assert.deepEqual(
    (await storedDevices()).map(({ level }) => level),
    ['trusted'],
  )
})

test('a device outlasts a restart, and revoking cuts it off at once and leaves the others', async () => {
  const [first, second] = [await fx.phone(), await fx.phone()]
  await fx.rig.host.reboot()
  await first.send('After the restart')
  await first.answered('Done.')

  const card = await setupPage()
  await card.getByRole('button', { name: 'Revoke' }).first().click()
  await first.shows('This device is no longer paired')
  assert.equal(await first.outcomeOf('panel.list', { query: '', shown: {} }), '401 unpaired')
  assert.equal(await second.outcomeOf('panel.list', { query: '', shown: {} }), 'ok')
})

test('a device can unpair itself, which deletes its drafts', async () => {
  const phone = await fx.phone()
  await phone.message.fill('A private draft')
  await phone.button('Conversations').tap()
  await phone.button('This device').tap()
  await phone.button('Unpair this device').tap()
  await Promise.all([phone.page.waitForEvent('load'), phone.button(/Tap again/).tap()])
  await phone.shows('Pair this device')
  assert.deepEqual(await storedDevices(), [])
  assert.doesNotMatch(await phone.page.evaluate(() => JSON.stringify(localStorage)), /private draft/)
})

test('`dsh-sidekick pair` prints a QR code, and its JSON has a link that works', async () => {
  assert.match(await cli('pair'), /[█▀▄]{10}[^]*will be limited/)
  const { url } = JSON.parse(await cli('pair', '--trusted', '--json'))
  const phone = await fx.unpairedPhone()
  await phone.page.goto(url)
  await phone.message.waitFor()
  assert.deepEqual(
    (await storedDevices()).map(({ level }) => level),
    ['trusted'],
  )

  await fx.rig.host.stop()
  await assert.rejects(cli('pair'), /No DSH web host with Sidekick is running/)
  await fx.rig.host.boot()
})

test('a damaged list of devices lets nobody in, is named on the card, and is not overwritten', async () => {
  const phone = await fx.phone()
  const good = await readFile(devicesFile(), 'utf8')
  await fx.rig.writeFiles({ [devicesFile()]: good.slice(0, -9) })
  await phone.shows('Pair this device')
  await (await setupPage()).getByText('devices.json cannot be read').first().waitFor()
  await assert.rejects(fx.rig.call('openai-bridge.offerPairing'), /devices.json cannot be read/)

  await fx.rig.writeFiles({ [devicesFile()]: `\ufeff// Mine\r\n${good.replaceAll('\n', '\r\n')}` })
  await until(async () => (await phone.outcomeOf('panel.shows', {})) === 'ok')
  await fx.rig.call('openai-bridge.setLevel', { id: JSON.parse(good).entries[0].id, level: 'limited' })
})

test('revoking takes what the device has queued out of the queue', async () => {
  const id = await fx.chat('Lost phone')
  const [lost, kept] = [await fx.phone(id), await fx.phone(id)]
  await lost.send('From the lost one', 'Queue')
  await kept.send('From the other', 'Queue')
  await kept.shows('To send (2)')
  await fx.rig.call('openai-bridge.revoke', { id: (await storedDevices())[0].id })
  await kept.shows('To send (1)')
  await kept.tray.getByText('From the other').waitFor()
})
