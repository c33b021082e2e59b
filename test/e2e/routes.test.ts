import assert from 'node:assert/strict'
import { once } from 'node:events'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { test } from 'node:test'
import WebSocket from 'ws'
import { Fixture } from '../support/fixture.ts'

const fx = new Fixture({
  prepare: async () => {
    await fx.rig.host.reboot({ args: ['--trusted-host', 'trusted.test'] })
  },
})
const LIST_MODELS = '/sidekick/call/quote-ask.listModels'

async function send(path, { headers = {}, body = '{}', method = 'POST' } = {}) {
  const { hostname, port } = new URL(fx.rig.host.url)
  const sent = request({
    hostname,
    port,
    path,
    method,
    agent: false,
    headers: { 'content-type': 'application/json', ...fx.rig.host.client.headers, ...headers },
  })
  const [response] = await once(sent.end(method === 'POST' ? body : undefined), 'response')
  return { status: response.statusCode, body: await text(response) }
}

const connect = (headers = {}) =>
  new WebSocket(`${fx.rig.host.url.replace('http', 'ws')}/sidekick/socket`, {
    headers: { ...fx.rig.host.client.headers, ...headers },
  })

test("only the host's own page gets in, by HTTP and by WebSocket", async () => {
  assert.equal((await send(LIST_MODELS, { headers: { origin: fx.rig.host.url } })).status, 200)
  const strangers = [
    { origin: 'http://other.test' },
    { origin: 'null' },
    { host: 'rebound.test' },
    { 'sec-fetch-site': 'cross-site' },
  ]
  for (const headers of strangers) {
    assert.equal((await send(LIST_MODELS, { headers })).status, 403)
    const [error] = await once(connect(headers), 'error')
    assert.match(error.message, /403/)
  }
})

test('a page on a trusted host name works over plain HTTP, copying included', async () => {
  const { id, ui: local } = await fx.conversation('Hello', 'Some words.')
  const ui = await fx.open(id, {}, fx.rig.host.url.replace('127.0.0.1', 'trusted.test'))
  assert.equal(await ui.page.evaluate(() => isSecureContext), false)
  // The host's own page needs this, which an insecure origin lacks.
  await ui.page.addInitScript('crypto.randomUUID = () => String(Math.random())')
  await ui.page.reload()
  await ui.pick('Ask in side chat', 'Some words')
  await fx.ask(ui, 'Go', 'Over plain HTTP.')
  await ui.button('Copy').click()
  await ui.button('Copied').waitFor()
  await local.page.context().grantPermissions(['clipboard-read'])
  assert.equal(await local.page.evaluate(() => navigator.clipboard.readText()), 'Over plain HTTP.')
})

test('bad calls get an error that names the cause', async () => {
  const cases = [
    [LIST_MODELS, { body: '{' }, /must be application\/json/],
    [LIST_MODELS, { headers: { 'content-type': 'text/plain' } }, /must be application\/json/],
    [LIST_MODELS, { headers: { 'content-length': 17 * 1024 * 1024 } }, /too-large/, 413],
    ['/sidekick/call/quote-ask.ask', { body: '{"chatId":"a","question":3}' }, /ask\.question must be string/],
    ['/sidekick/call/quote-ask.ask', { body: '{"chatId":"a","question":"b"}' }, /chat-ended/],
    ['/sidekick/call/constructor', {}, /constructor is not available/],
    ['/sidekick/call/suite.setSetting', { body: '{"plugin":"quote-ask","field":"nope","value":1}' }, /not a setting/],
    ['/sidekick/poll', { body: '[]' }, /cursors must be object/],
  ]
  for (const [path, options, cause, expected = 400] of cases) {
    const { status, body } = await send(path, options)
    assert.equal(status, expected)
    assert.match(body, cause)
  }
})

test('a body that a proxy sends in chunks is read', async () => {
  assert.equal((await send(LIST_MODELS, { headers: { 'transfer-encoding': 'chunked' } })).status, 200)
})

test('nothing but the assets is served from the package', async () => {
  assert.equal((await send('/sidekick/assets/math.js', { method: 'GET' })).status, 200)
  for (const path of ['..%2fclient.js', '%2e%2e%2f%2e%2e%2fpackage.json', 'missing.js']) {
    assert.equal((await send(`/sidekick/assets/${path}`, { method: 'GET' })).status, 404)
  }
})

test('a socket that sends nonsense or too much is closed, and the host goes on', async () => {
  for (const message of ['nonsense', '{"suite":7}', 'x'.repeat(100_000)]) {
    const socket = connect()
    await once(socket, 'open')
    socket.send(message)
    await once(socket, 'close')
  }
  assert.equal((await send(LIST_MODELS)).status, 200)
})
