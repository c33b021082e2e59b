import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { test } from 'node:test'
import { WebSocketServer } from 'ws'
import { HostClient } from '../../support/host-client.ts'
import { configure } from '../../support/host-settings.ts'
import { signIn } from '../../support/newer-wire.ts'

/** The parameters of each method. The sources are those that newer-wire.ts cites. */
const PARAMETERS = {
  'session/list': ['_request'],
  'session/create': ['request'],
  'session/prompt': ['request'],
  'session/cancel': ['request'],
  'session/fork': ['request'],
  'session/rename': ['request'],
  'session/selectModel': ['request'],
  'workspace/create': ['request'],
  'workspace/archiveSession': ['request'],
  'commands/execute': ['agentId', 'line', 'submittedAttachments'],
  'credentials/describe': ['refs'],
  'credentials/set': ['ref', 'value'],
  'settings/describe': [],
  'settings/replace': ['ns', 'section'],
  'settings/update': ['ns', 'patch'],
}
const SCRIPT_PATH = 'plugins/??@deepseek-ai/dsh-client-ui-settings-models/client.js&rev=1'
const FILES = {
  '/': `<script>globalThis["__DSH_BOOT__"] = ${JSON.stringify({ entries: [{ url: SCRIPT_PATH }] })}</script>`,
  [`/${SCRIPT_PATH}`]:
    'const WELCOME_NOTICE_SETTINGS_NAMESPACE = "ui-settings-general";\nconst WELCOME_NOTICE_VERSION = "2026-09-28.1";',
}
const SNAPSHOT = { type: 'snapshot', records: [{ type: 'event', event: { type: 'turn/end' } }], projections: {} }

/** Answers each call with its arguments. */
async function newerHost(t) {
  const calls = []
  const cookieOf = ({ headers }) => `dsh-auth-x=v1.${headers.host}`
  const isSignedIn = (request) => request.headers.cookie === cookieOf(request)
  const server = createServer(async (request, response) => {
    if (request.url === '/?token=launch') {
      return response.writeHead(303, { location: './', 'set-cookie': `${cookieOf(request)}; Path=/; HttpOnly` }).end()
    }
    if (!isSignedIn(request)) return response.writeHead(401).end()
    if (request.url in FILES) return response.end(FILES[request.url])
    const { method, payload } = await json(request)
    if (request.url !== `/api/${method}` || !PARAMETERS[method]) return response.writeHead(404).end('not found')
    calls.push(payload.args)
    const ok = String(Object.keys(payload.args).sort()) === String([...PARAMETERS[method]].sort())
    const result = ok ? { ok, value: payload.args } : { ok, error: { code: 'gateway/arguments-invalid' } }
    response.end(JSON.stringify({ type: 'server-response', result }))
  })
  const streams = new WebSocketServer({ server, path: '/api/remote.mux', verifyClient: ({ req }) => isSignedIn(req) })
  streams.on('connection', (socket) =>
    socket.on('message', (data) => {
      const { type, streamId, endpoint, payload } = JSON.parse(data)
      const { kind, sessionId } = payload.args.request.address
      if (type !== 'open' || endpoint !== 'session/follow' || kind !== 'session' || !sessionId)
        return socket.close(1008)
      const frame = sessionId === 's1' ? { type: 'item', value: SNAPSHOT } : { type: 'error', error: { code: 'gone' } }
      socket.send(JSON.stringify({ streamId, ...frame }))
    }),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close().closeAllConnections())
  const url = `http://127.0.0.1:${server.address().port}`
  return { url, calls, client: await HostClient.at(`${url}/?token=launch`) }
}

test('the launch token is swapped for a cookie, also for another name of the host', async (t) => {
  const { url, client } = await newerHost(t)
  assert.equal(client.url, url)
  assert.equal((await client.fetch('/')).status, 200)
  assert.equal(await signIn(`${url}/?token=launch`, 'trusted.test:1'), 'dsh-auth-x=v1.trusted.test:1')
  await assert.rejects(signIn(`${url}/?token=stale`), /401 and no cookie/)
})

test("each of the pinned host's methods reaches its successor", async (t) => {
  const { client } = await newerHost(t)
  const request = { sessionId: 's1' }
  for (const name of ['create', 'cancel', 'fork', 'rename', 'selectModel']) {
    assert.deepEqual(await client.api(`session.${name}`, request), { request })
  }
  for (const name of ['create', 'archiveSession']) {
    assert.deepEqual(await client.api(`workspace.${name}`, request), { request })
  }
  for (const [method, payload] of [
    ['settings.describe', {}],
    ['settings.replace', { ns: 'a', section: {} }],
    ['credentials.set', { ref: 'A', value: 'b' }],
  ]) {
    assert.deepEqual(await client.api(method, payload), payload)
  }
  assert.deepEqual(await client.api('session.list', {}), { _request: {} })
  assert.match((await client.api('session.prompt', request)).request.requestId, /^[\da-f-]{36}$/)
  assert.deepEqual(await client.api('credentials.describe', { refs: ['A'] }), { credentials: { refs: ['A'] } })
  const args = { agentId: 's1', line: '/status' }
  assert.deepEqual(await client.api('commands/execute', { args: { ...args, images: [] } }), {
    ...args,
    submittedAttachments: [],
  })
})

test('a history is the first frame of a stream', async (t) => {
  const { client } = await newerHost(t)
  const { events, projections } = await client.api('session.history', { sessionId: 's1' })
  assert.deepEqual([events, projections], [SNAPSHOT.records, SNAPSHOT.projections])
})

test('a refusal, an unknown method and a closed stream each reject with the reason', async (t) => {
  const { client } = await newerHost(t)
  await assert.rejects(client.api('credentials.set', { ref: 'A' }), /arguments-invalid/)
  await assert.rejects(client.api('session.unknown', {}), /session\/unknown failed: HTTP 404/)
  await assert.rejects(client.api('session.history', { sessionId: 's2' }), /gone/)
  await assert.rejects(client.api('session.history', {}), /closed with 1008/)
})

test("the welcome notice is marked as seen, the pinned models are set, and a test's settings come last", async (t) => {
  const { client, calls } = await newerHost(t)
  await configure(client, { 'llm-deepseek': { models: [] } })
  assert.deepEqual(calls[0], { ns: 'ui-settings-general', patch: { welcomeNoticeVersion: '2026-09-28.1' } })
  assert.equal(calls.find(({ ns }) => ns === 'agent-default-model').patch.model, 'deepseek-v4-flash')
  assert.deepEqual(calls.at(-1), { ns: 'llm-deepseek', patch: { models: [] } })
})
