import assert from 'node:assert/strict'
import { readdir, readFile, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { constants, deflateRawSync } from 'node:zlib'
import { ChatApp, dialogue } from '../../support/chat-app.ts'
import { LinkClient } from '../../support/faults/link-client.ts'
import { ProbedFixture } from '../../support/faults/probed-fixture.ts'
import { firstAnswer, rawFrame, rawRequest, rawSocket, UPGRADE } from '../../support/faults/raw-socket.ts'
import { until } from '../../support/until.ts'

const MB = 1024 * 1024
let conversationId, app, device, key, cli, bigFile

const fx = new ProbedFixture(async () => {
  const { rig } = fx
  conversationId = await fx.chat()
  app = await ChatApp.withNewKey(rig, 'trusted')
  key = { authorization: `Bearer ${app.key}` }
  device = await LinkClient.ofNewDevice(rig)
  const announcement = rig.stateFile(`hosts/${rig.host.process.pid}.json`)
  cli = { authorization: `Bearer ${JSON.parse(await readFile(announcement, 'utf8')).token}` }
  bigFile = join(rig.workspace, 'big.bin')
  await rig.writeFiles({ [bigFile]: '' })
  await truncate(bigFile, 400 * MB)
  await fx.probe.ask('beginCounting')
})

const links = () => [fx.page, device]
const completions = () => `${app.baseUrl}/chat/completions`
const download = () => `${device.url}/file?path=${encodeURIComponent(bigFile)}`
const chatBody = (text, stream) => JSON.stringify({ model: conversationId, messages: dialogue(text), stream })
/** A poll that knows all there is to know, and so has to wait. */
const WAITING_POLL = JSON.stringify({ nothing: { feed: '', number: 0 } })

/** Those that take JSON, each with a body that is right. */
const posts = () => [
  [`${fx.page.url}/call/quote-ask.listModels`, {}, '{"some":"body"}'],
  [`${fx.page.url}-cli/call/quote-ask.listModels`, cli, '{"some":"body"}'],
  [`${fx.page.url}/poll`, {}, '{"suite":null}'],
  [`${device.url}/call/panel.list`, device.headers, '{"query":"","shown":{}}'],
  [`${device.url}/poll`, device.headers, JSON.stringify({ [`conversation/${conversationId}`]: null })],
  [`${device.url}/pair`, {}, '{"code":"12345678"}'],
  [completions(), key, chatBody('Streamed', true)],
  [completions(), key, chatBody('Whole', false)],
]

async function assertAllServe() {
  assert.ok((await fx.page.call('quote-ask.listModels')).length > 0)
  assert.equal((await device.call('panel.list', { query: '', shown: {} })).length, 1)
  assert.ok((await app.sdk.models.list()).data.length > 0)
}

async function upgraded({ url, headers }, more = {}) {
  const socket = await rawSocket(url)
  socket.write(rawRequest(`${url}/socket`, { ...UPGRADE, ...headers, ...more }))
  assert.match(await firstAnswer(socket), /^HTTP\/1.1 101/)
  return socket
}

/** Connections to every route, each stopped at another stage. */
async function stoppedAtEachStage() {
  const requests = [
    ...posts(),
    [`${fx.page.url}/assets/math.js`],
    [device.url.replace(/api$/, '')],
    [download(), device.headers],
    [
      `${device.url}/upload?name=a.txt&workspace=${encodeURIComponent(fx.rig.workspace)}`,
      device.headers,
      'x'.repeat(MB),
    ],
    ...links().map(({ url, headers }) => [`${url}/socket`, { ...UPGRADE, ...headers }]),
  ]
  const send = async (url, bytes) => {
    const socket = await rawSocket(url)
    await new Promise((resolve) => socket.write(bytes, resolve))
    return socket
  }
  const sockets = []
  for (const [url, headers, body] of requests) {
    const bytes = rawRequest(url, headers, body)
    const bodyStart = bytes.indexOf('\r\n\r\n') + 4
    for (const length of [0, bodyStart >> 1, bodyStart, (bodyStart + bytes.length) >> 1])
      sockets.push(await send(url, bytes.subarray(0, length)))
    sockets.push(await send(url, bytes))
    assert.match(await firstAnswer(sockets.at(-1)), /^HTTP\/1.1 [124]/, url)
  }
  for (const link of links()) {
    sockets.push(await send(link.url, rawRequest(`${link.url}/poll`, link.headers, WAITING_POLL)))
    const frame = rawFrame(JSON.stringify({ [`conversation/${conversationId}`]: null }))
    for (const length of [1, frame.length >> 1, frame.length]) {
      sockets.push(await upgraded(link))
      sockets.at(-1).write(frame.subarray(0, length))
    }
  }
  return sockets
}

const endings = { reset: (socket) => socket.resetAndDestroy(), 'half closed': (socket) => socket.end().resume() }

for (const [how, end] of Object.entries(endings)) {
  test(`connections that stall at each stage hold up nobody, and leave nothing when they are ${how}`, async () => {
    const round = async () => {
      const sockets = await stoppedAtEachStage()
      await assertAllServe()
      for (const socket of sockets) end(socket)
      await until(() => sockets.every(({ destroyed }) => destroyed))
      await assertAllServe()
    }
    // The first makes the feeds and the replies that are kept for a client's return.
    await round()
    const before = await fx.probe.count()
    for (let again = 0; again < 2; again++) await round()
    await fx.probe.assertNoLeakSince(before)
    await until(async () =>
      (await readdir(join(fx.rig.workspace, '_inbox'))).every((name) => !name.endsWith('.partial')),
    )
    assert.deepEqual(fx.complaints, [])
  })
}

test('a connection that is reset the moment its request is sent leaves nothing', async () => {
  const requests = [
    ...posts(),
    [download(), device.headers],
    ...links().map(({ url, headers }) => [`${url}/socket`, { ...UPGRADE, ...headers }]),
  ]
  const before = await fx.probe.count()
  for (const [url, headers, body] of Array(5).fill(requests).flat()) {
    const socket = await rawSocket(url)
    socket.write(rawRequest(url, headers, body), () => socket.resetAndDestroy())
  }
  await assertAllServe()
  await fx.probe.assertNoLeakSince(before)
  assert.deepEqual(fx.complaints, [])
})

test('a socket that is never read is cut off, and memory stays bounded', async () => {
  const before = await fx.probe.memory()
  for (const link of links()) {
    const socket = await upgraded(link)
    // The failure repeats the name.
    const call = rawFrame(JSON.stringify([1, 'x'.repeat(MB), {}]))
    for (let sent = 0; !socket.destroyed; sent++) {
      assert.ok(sent < 200, 'It has not been cut off')
      await new Promise((resolve) => socket.write(call, resolve))
      if (sent % 20 === 19) assert.ok((await fx.probe.memory()) - before < 60)
    }
  }
  await until(async () => (await fx.probe.memory()) - before < 5)
})

test('a download that is never read is not held in memory', async () => {
  const before = await fx.probe.memory()
  const sockets = await Promise.all(Array.from({ length: 5 }, () => rawSocket(download())))
  for (const socket of sockets) socket.write(rawRequest(download(), device.headers))
  await Promise.all(sockets.map(firstAnswer))
  // By the time that one reader has had all of it, the host has had the time to read it for the others.
  let received = 0
  for await (const chunk of (await fetch(download(), { headers: device.headers })).body) received += chunk.length
  assert.equal(received, 400 * MB)
  assert.ok((await fx.probe.memory()) - before < 20)
  for (const socket of sockets) socket.destroy()
})

test('a stream that is never read does not hold up its turn, and costs memory only for its own length', async () => {
  const id = await fx.chat()
  const tokens = Array.from({ length: 1000 }, (_, index) => `${index} `.padEnd(1000, 'x'))
  fx.rig.model.script({ tokens })
  const socket = await rawSocket(completions())
  const before = await fx.probe.memory()
  const body = JSON.stringify({ model: id, messages: dialogue('Long'), stream: true })
  await fx.rig.model.requestAfter(() => socket.write(rawRequest(completions(), key, body)))
  await fx.rig.idle(id)
  assert.ok((await fx.probe.memory()) - before < 20)
  await assertAllServe()
  socket.destroy()
})

test('a malformed or oversized request gets a 4xx or a closed connection', async () => {
  const chunked = { 'transfer-encoding': 'chunked' }
  const tooLong = Buffer.from(`${(40 * MB).toString(16)}\r\n${' '.repeat(40 * MB)}\r\n0\r\n\r\n`)
  for (const [url, headers, body] of posts().slice(0, -1)) {
    const cases = {
      'not HTTP': Buffer.from('\0\xff nonsense\r\n\r\n', 'latin1'),
      'huge headers': rawRequest(url, { ...headers, filler: 'x'.repeat(100_000) }, body),
      'a bad host': rawRequest(url, { ...headers, host: '[' }, body),
      'a bad address': rawRequest(`${url}%E0%A4%A`, headers, body),
      'a negative length': rawRequest(url, { ...headers, 'content-length': '-1' }, body),
      'a bad chunk': rawRequest(url, { ...headers, ...chunked }, 'zz\r\n{}\r\n'),
      'a huge length': rawRequest(url, { ...headers, 'content-length': String(2 ** 40) }, body),
      'huge chunks': rawRequest(url, { ...headers, ...chunked }, tooLong),
      'no body': rawRequest(url, headers, ''),
      'half a body': rawRequest(url, headers, body.slice(0, -2)),
      'not UTF-8': rawRequest(url, headers, Buffer.from([0xff, 0xfe, 0x7b])),
      null: rawRequest(url, headers, 'null'),
      'deep nesting': rawRequest(url, headers, '['.repeat(200_000) + ']'.repeat(200_000)),
    }
    for (const [name, bytes] of Object.entries(cases)) {
      const socket = await rawSocket(url)
      socket.write(bytes)
      assert.match(await firstAnswer(socket), /^(HTTP\/1.1 4\d\d |$)/, `${name} to ${url}`)
      socket.destroy()
    }
  }
  assert.equal(fx.rig.model.requests.length, 0)
  await assertAllServe()
  assert.deepEqual(fx.complaints, [])
})

test('a malformed or oversized frame closes its socket', async () => {
  const bomb = deflateRawSync(Buffer.alloc(100 * MB, ' '), { finishFlush: constants.Z_SYNC_FLUSH })
  const frames = {
    unmasked: Buffer.from([0x81, 2, 0x7b, 0x7d]),
    'an unknown opcode': rawFrame('{}', { firstByte: 0x83 }),
    'a continuation of nothing': rawFrame('{}', { firstByte: 0x80 }),
    'not UTF-8': rawFrame(Buffer.from([0xff])),
    'not JSON': rawFrame('{'),
    'not a call': rawFrame('[null]'),
    'too many topics': rawFrame(JSON.stringify({ ...Array(1000).fill(null) })),
    'deep nesting': rawFrame('['.repeat(200_000) + ']'.repeat(200_000)),
    'a huge length': rawFrame('', { length: 2 ** 40 }),
    'not deflated': rawFrame(Buffer.alloc(9, 0xff), { firstByte: 0xc1 }),
    'small until inflated': rawFrame(bomb, { firstByte: 0xc1 }),
  }
  for (const link of links()) {
    for (const [name, frame] of Object.entries(frames)) {
      const socket = await upgraded(link, { 'sec-websocket-extensions': 'permessage-deflate' })
      let isClosed = false
      socket.on('close', () => (isClosed = true)).on('data', ([firstByte]) => (isClosed ||= firstByte === 0x88))
      socket.resume().write(frame)
      await until(() => isClosed).catch(() => assert.fail(`${name} to ${link.url}`))
      socket.destroy()
    }
  }
  await assertAllServe()
  assert.deepEqual(fx.complaints, [])
})
