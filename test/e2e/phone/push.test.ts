// The browser's subscription is a stand-in that points at a push service on loopback. All else is real.
import assert from 'node:assert/strict'
import { createECDH, generateKeyPairSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { after, test } from 'node:test'
import ece from 'http_ece'
import { selfSigned } from '../../../plugins/openai-bridge/host/network/self-signed.ts'
import { Fixture } from '../../support/fixture.ts'
import { asks } from '../../support/requests.ts'
import { until } from '../../support/until.ts'

const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
const cert = selfSigned(privateKey, ['127.0.0.1']).toString()
const folder = mkdtempSync(join(tmpdir(), 'sidekick-push-'))
writeFileSync(join(folder, 'ca.pem'), cert)

const browserKey = createECDH('prime256v1')
const keys = { p256dh: browserKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') }
const pushed = []
let status = 201
const service = createServer(
  { cert, key: privateKey.export({ type: 'pkcs8', format: 'pem' }) },
  async (request, response) => {
    const plain = ece.decrypt(await buffer(request), {
      version: 'aes128gcm',
      privateKey: browserKey,
      authSecret: keys.auth,
    })
    pushed.push({ ...JSON.parse(plain), isSigned: request.headers.authorization.startsWith('vapid t=') })
    response.writeHead(status).end()
  },
)

const fx = new Fixture({
  env: { NODE_EXTRA_CA_CERTS: join(folder, 'ca.pem') },
  prepare: () => once(service.listen(0, '127.0.0.1'), 'listening'),
})
after(() => {
  service.close()
  rmSync(folder, { recursive: true })
})

const securePhone = (id?) =>
  fx.phone(id, { origin: `http://localhost:${fx.rig.bridgePort}`, permissions: ['notifications'] })
const notifications = (phone, checked?) => phone.page.getByRole('switch', { name: 'Notifications', checked })

async function openDeviceSheet(phone) {
  await phone.button('Conversations').tap()
  await phone.button('This device').tap()
}

test('"needs you" and "finished" are pushed, unless that conversation is on screen', async () => {
  const [shown, hidden] = [await fx.chat('On screen'), await fx.chat('Out of sight')]
  const phone = await securePhone(shown)
  const subscription = { endpoint: `https://127.0.0.1:${service.address().port}/push`, keys }
  await phone.page.evaluate(
    (json) => void (PushManager.prototype.subscribe = async () => ({ toJSON: () => json })),
    subscription,
  )
  await openDeviceSheet(phone)
  await notifications(phone).tap()
  await phone.shows('127.0.0.1 is not a known push service')
  await fx.rig.setBridge({ pushHosts: ['127.0.0.1'] })
  await notifications(phone).tap()
  await notifications(phone, true).waitFor()
  await phone.button('Close').tap()

  await fx.rig.turn(shown, 'Go')
  await fx.rig.startTurn(hidden, 'Go', asks({ question: 'Well?' }))
  await until(() => pushed.length > 0)
  await phone.button(/^Well\?/).tap()
  status = 410
  await phone.button('Skip').tap()
  await until(() => pushed.length > 1)
  const about = { conversationId: hidden, title: 'Out of sight', isSigned: true }
  assert.deepEqual(pushed, [
    { kind: 'needs-you', ...about },
    { kind: 'finished', ...about },
  ])

  // The service said that the subscription is gone.
  await openDeviceSheet(phone)
  await notifications(phone, false).waitFor()
})

test('the service worker turns a push into a notification', async () => {
  const phone = await securePhone()
  await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => true))
  const session = await phone.page.context().newCDPSession(phone.page)
  const listed = new Promise((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
  )
  await session.send('ServiceWorker.enable')
  const data = JSON.stringify({ kind: 'needs-you', conversationId: 'session-a', title: 'Deploy' })
  const { registrationId } = await listed
  const shown = await until(async () => {
    await session.send('ServiceWorker.deliverPushMessage', {
      origin: new URL(phone.panelUrl).origin,
      registrationId,
      data,
    })
    return phone.page.evaluate(async () => {
      const [notification] = await (await navigator.serviceWorker.ready).getNotifications()
      return notification && [notification.title, notification.body, notification.tag]
    })
  })
  assert.deepEqual(shown, ['Deploy', 'Needs you', 'session-a'])
})

test('on plain HTTP the panel says why there are no notifications', async () => {
  const phone = await fx.phone()
  await openDeviceSheet(phone)
  await phone.shows('Browsers allow them only over HTTPS')
  assert.equal(await notifications(phone).count(), 0)
})
