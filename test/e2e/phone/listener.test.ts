import assert from 'node:assert/strict'
import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { get } from 'node:http'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { connect } from 'node:tls'
import WebSocket from 'ws'
import { selfSigned } from '../../../plugins/openai-bridge/host/network/self-signed.ts'
import { Fixture } from '../../support/fixture.ts'
import { freePort } from '../../support/free-port.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

/** Another address of this machine, which a listener on 127.0.0.1 alone does not answer at. */
const NEIGHBOUR = '127.0.0.2'
const bridge = (path, host = '127.0.0.1') => `http://${host}:${fx.rig.bridgePort}${path}`
const post = (path, headers = {}) =>
  fetch(bridge(path), { method: 'POST', body: '{}', headers: { 'content-type': 'application/json', ...headers } })
const answers = (url) => fetch(url, { redirect: 'manual' }).then(Boolean, () => false)

async function settingsPage() {
  const ui = await fx.open()
  await ui.openSettings()
  return ui.page
}

async function servedFingerprint() {
  const socket = connect({ host: '127.0.0.1', port: fx.rig.bridgePort, rejectUnauthorized: false })
  const fingerprint = await once(socket, 'secureConnect').then(
    () => socket.getPeerCertificate().fingerprint256,
    () => undefined,
  )
  socket.destroy()
  return fingerprint
}

async function cookieOf(phone) {
  const [{ name, value }] = await phone.page.context().cookies()
  return `${name}=${value}`
}

afterEach(async () => {
  const port = fx.rig.bridgePort
  await fx.rig.setBridge({ enabled: true, network: 'off', port, publicUrl: '', certificateFile: '', keyFile: '' })
  await until(async () => (await answers(bridge('/bridge/'))) && !(await answers(bridge('/bridge/', NEIGHBOUR))))
})

test("without a credential only the panel's own files are served, and with one never the host's API", async () => {
  assert.equal((await fetch(bridge('/bridge/'))).status, 200)
  for (const path of ['questions', 'queue?session=a', 'file?path=/', 'image']) {
    assert.equal((await fetch(bridge(`/bridge/api/${path}`))).status, 401)
  }
  for (const path of ['poll', 'call/panel.list', 'upload', 'unpair'])
    assert.equal((await post(`/bridge/api/${path}`)).status, 401)
  assert.match((await once(new WebSocket(bridge('/bridge/api/socket')), 'error'))[0].message, /401/)
  for (const path of ['..%2fcli.js', 'assets/..%2f..%2fpackage.json'])
    assert.equal((await fetch(bridge(`/bridge/${path}`))).status, 404)

  const phone = await fx.phone()
  const cookie = await cookieOf(phone)
  for (const path of ['/api/session.list', '/sidekick/call/suite.setSetting', '/setup'])
    assert.equal((await post(path, { cookie })).status, 404)
  for (const name of ['suite.setSetting', 'openai-bridge.setLevel', 'openai-bridge.createKey']) {
    assert.equal(await phone.outcomeOf(name, {}), '400 switched-off')
  }
})

test('requests and sockets from other sites are refused, cookie or not, and the public URL is not another site', async () => {
  const cookie = await cookieOf(await fx.phone())
  const tunnel = { origin: 'https://tunnel.test' }
  for (const headers of [tunnel, { origin: 'null' }, { origin: fx.rig.host.url }, { 'sec-fetch-site': 'same-site' }]) {
    assert.equal((await post('/bridge/api/call/panel.shows', { cookie, ...headers })).status, 403)
    assert.equal((await post('/bridge/api/pair', headers)).status, 403)
    const socket = new WebSocket(bridge('/bridge/api/socket'), { headers: { cookie, ...headers } })
    assert.match((await once(socket, 'error'))[0].message, /403/)
  }
  await fx.rig.setBridge({ publicUrl: tunnel.origin })
  assert.equal((await post('/bridge/api/call/panel.shows', { cookie, ...tunnel })).status, 200)
  assert.match((await fx.rig.call('openai-bridge.offerPairing')).url, /^https:\/\/tunnel\.test\/bridge\/#\/pair\//)
})

test('allowing the network serves HTTPS with the certificate that the card shows, the same after a restart', async () => {
  assert.equal(await answers(bridge('/bridge/', NEIGHBOUR)), false)
  const page = await settingsPage()
  await page.getByLabel('Who can connect').selectOption('Local network (HTTPS)')
  const fingerprint = await until(servedFingerprint)
  await page.getByText(fingerprint).waitFor()

  const [redirect] = await once(
    get(bridge('/bridge/', NEIGHBOUR), { localAddress: NEIGHBOUR, agent: false }),
    'response',
  )
  assert.equal(redirect.resume().headers.location, bridge('/bridge/', NEIGHBOUR).replace('http', 'https'))

  const phone = await fx.phone(undefined, {
    origin: `https://computer.test:${fx.rig.bridgePort}`,
    ignoreHTTPSErrors: true,
  })
  await phone.send('Over TLS')
  await phone.answered('Done.')
  assert.equal((await phone.page.context().cookies())[0].secure, true)
  await fx.rig.host.reboot()
  assert.equal(await until(servedFingerprint), fingerprint)
})

test('plain HTTP on the network is a choice that comes with a warning, and the address is saved', async () => {
  const page = await settingsPage()
  await page.getByLabel('Who can connect').selectOption('Local network (plain HTTP)')
  await page.getByText('Nothing is encrypted').waitFor()
  await until(() => answers(bridge('/bridge/', NEIGHBOUR)))
  const name = await page.getByRole('option', { name: /\.local$/ }).textContent()
  await page.getByLabel('Address', { exact: true }).selectOption(name)
  await page.getByText(bridge('/bridge/', name)).waitFor()
  assert.equal((await fx.rig.call('openai-bridge.offerPairing')).panelUrl, bridge('/bridge/', name))
})

test("the user's own certificate is served, as an editor on Windows saves it, and a wrong key is named", async () => {
  const [key, otherKey] = [0, 1].map(() => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey)
  const certificate = selfSigned(key, ['mine.test'])
  const saved = (pem) => `\ufeff${pem.replaceAll('\n', '\r\n')}`
  const pemOf = (privateKey) => saved(privateKey.export({ type: 'pkcs8', format: 'pem' }))
  const [certificateFile, keyFile, otherFile] = ['cert', 'key', 'other'].map((name) =>
    join(fx.rig.folder, `${name}.pem`),
  )
  await fx.rig.writeFiles({
    [certificateFile]: saved(certificate.toString()),
    [keyFile]: pemOf(key),
    [otherFile]: pemOf(otherKey),
  })

  await fx.rig.setBridge({ certificateFile, keyFile: otherFile, network: 'https' })
  const page = await settingsPage()
  await page.getByRole('alert').getByText('other.pem is not the key of').waitFor()
  assert.equal(await answers(bridge('/bridge/')), false)
  await fx.rig.setBridge({ keyFile })
  assert.equal(await until(servedFingerprint), certificate.fingerprint256)
  await page.getByRole('option', { name: 'mine.test' }).waitFor({ state: 'attached' })
})

test('a busy port is reported on the card, and taken once it is free', async () => {
  const port = await freePort()
  const squatter = createServer().listen(port, '127.0.0.1')
  await fx.rig.setBridge({ port })
  const page = await settingsPage()
  await page.getByRole('alert').getByText(`Port ${port} is in use`).waitFor()
  assert.match(fx.rig.host.output, /^openai-bridge: not listening/m)
  squatter.close()
  await page.getByRole('button', { name: 'Show QR code' }).waitFor()
})

test('switching the plugin off frees the port and /setup, and a phone comes back when it is on again', async () => {
  const phone = await fx.phone()
  const setup = () => fx.rig.host.client.fetch('/setup')
  assert.equal((await setup()).status, 302)
  await fx.rig.setBridge({ enabled: false })
  await phone.shows('No connection')
  assert.equal(await answers(bridge('/bridge/')), false)
  assert.notEqual((await setup()).status, 302)
  await phone.send('While it was off')
  await fx.rig.setBridge({ enabled: true })
  await phone.answered('Done.')
})

test('a flood from a stranger is limited, and locks out neither a paired device nor a good link', async () => {
  const phone = await fx.phone()
  await until(async () => (await post('/bridge/api/pair')).status === 429)
  assert.equal(await phone.outcomeOf('panel.shows', {}), 'ok')
  await (await fx.phone()).message.waitFor()
})
