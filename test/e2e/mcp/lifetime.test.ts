import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { freePort } from '../../support/free-port.ts'
import { packSuite } from '../../support/host.ts'
import { isRunning, mcpCall, realServer, stubServer, toolSearch } from '../../support/mcp/servers.ts'
import { toolResults } from '../../support/requests.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture({ env: { FROM_SHELL: 'plain', OTHER_TOKEN: 'withheld' } })

const results = () => toolResults(fx.lastRequest)
const pidFile = () => join(fx.rig.folder, 'pids')
const pids = async () => (await readFile(pidFile(), 'utf8').catch(() => '')).split('\n').filter(Boolean).map(Number)
const allEnded = () => until(async () => !(await pids()).some(isRunning))
const watched = (entry, more?) => ({ ...entry, env: { STUB_PIDS: pidFile() }, ...more })

afterEach(async () => {
  await fx.rig.setServers({})
  await allEnded()
  await rm(pidFile(), { force: true })
  await fx.rig.setContext({ mcpIdleSeconds: 600, enabled: true })
})

test('a server starts on first use, stops when idle, and after a restart is searched without being started', async () => {
  await fx.rig.setContext({ mcpIdleSeconds: 1 })
  await fx.rig.setServers({ stub: watched(stubServer()) })
  const id = await fx.chat('Hello')
  assert.deepEqual(await pids(), [])
  await fx.rig.turn(id, 'Go', mcpCall('stub__whoami'))
  await allEnded()

  await fx.rig.restart()
  await fx.rig.turn(id, 'Search', toolSearch('grow'))
  assert.match(results()[0], /mcp__stub__grow/)
  assert.equal((await pids()).length, 1)
  await fx.rig.turn(id, 'Grow', [mcpCall('stub__grow'), toolSearch('sprouted'), mcpCall('stub__sprouted')])
  assert.match(results()[1], /^\{"tool":"mcp__stub__sprouted"/)
  assert.equal(results()[2], 'sprouted got {}')
})

test('a server that is silent, missing, hanging or crashed says why, harms no other, and is started again', async () => {
  await fx.rig.setServers({
    silent: watched(stubServer('silent'), { connectSeconds: 1 }),
    missing: { command: 'no-such-program' },
    broken: { args: [] },
    stub: watched(stubServer(), { callSeconds: 1 }),
  })
  await fx.chat('Go', [
    toolSearch('whoami'),
    ...['hang', 'whoami', 'crash', 'whoami'].map((name) => mcpCall(`stub__${name}`)),
  ])
  const [found, hung, before, crashed, after] = results()
  assert.match(
    found,
    /^\{"tool":"mcp__stub__whoami"[^]*silent\. It did not answer within 1 s[^]*"no-such-program" cannot be run/,
  )
  assert.match(hung, /did not answer within 1 s/)
  assert.match(crashed, /"stub": It ended\.[^]*Out of cheese\nThe process ended with exit code 3/)
  assert.notEqual(JSON.parse(before).pid, JSON.parse(after).pid)
})

test('a crash is noticed while a detached helper holds the pipes, and its output shows no secret', async () => {
  const env = { STUB_DETACH: 'yes', STUB_SAY: ' at ${OTHER_TOKEN}' }
  const remote = { url: 'http://me:${OTHER_TOKEN}@127.0.0.1:1/mcp' }
  await fx.rig.setServers({ stub: { ...stubServer(), env, callSeconds: 3 }, remote })
  const id = await fx.chat('Go', [mcpCall('stub__crash'), toolSearch('anything'), mcpCall('remote__any')])
  assert.match(results()[0], /It ended\.[^]*Out of cheese at \$\{OTHER_TOKEN\}/)
  assert.doesNotMatch(results().join() + (await fx.rig.command(id, '/mcp')).text, /withheld/)
})

test('a server that is only told the workspace does not run in it', async () => {
  await fx.rig.setServers({ told: stubServer('${workspaceFolder}'), relative: stubServer('.') })
  await fx.chat('Go', [mcpCall('told__whoami'), mcpCall('relative__whoami')])
  const told = results()
    .map((result) => JSON.parse(result))
    .map(({ cwd, mode }) => [cwd, mode])
  assert.deepEqual(told, Array(2).fill([join(fx.rig.folder, 'user'), fx.rig.workspace]))
})

test('stopping a turn ends its call at once', async () => {
  await fx.rig.setServers({ stub: watched(stubServer()) })
  const id = await fx.chat('Go', mcpCall('stub__whoami'))
  await fx.rig.startTurn(id, 'Hang', mcpCall('stub__hang'))
  await until(async () => (await fx.rig.log(id)).filter(({ type }) => type === 'tool/call').length === 2)
  await fx.rig.host.api('session.cancel', { sessionId: id })
  await fx.rig.idle(id)
  await fx.rig.turn(id, 'Again', mcpCall('stub__whoami'))
  assert.deepEqual([JSON.parse(results()[0]).pid], await pids())
})

for (const [when, end] of Object.entries({
  'its entry is removed': () => fx.rig.setServers({}),
  'the plugin is switched off': () => fx.rig.setContext({ enabled: false }),
  'the host stops': () => fx.rig.restart(),
})) {
  test(`no process of a stubborn server behind a shell is left when ${when}`, async () => {
    const { command, args } = stubServer()
    await fx.rig.setServers({ stub: watched({ command: 'sh', args: ['-c', '"$0" "$1"; true', command, ...args] }) })
    await fx.chat('Go', mcpCall('stub__linger'))
    assert.deepEqual((await pids()).map(isRunning), [true, true])
    await end()
    await allEnded()
  })
}

test("a server gets the variables that it names, from the shell or the host's credentials, and no other secret", async () => {
  await fx.rig.host.api('credentials.set', { ref: 'KEPT_KEY', value: 'from the store' })
  const env = { A: '${FROM_SHELL}', B: '${env:KEPT_KEY}', C: '${UNSET:-fallback}' }
  await fx.rig.setServers({ stub: { ...stubServer(), env }, needy: { ...stubServer(), env: { A: '${UNSET}' } } })
  await fx.chat('Go', [mcpCall('stub__whoami'), mcpCall('needy__whoami')])
  const { A, B, C, OTHER_TOKEN, DEEPSEEK_API_KEY } = JSON.parse(results()[0]).env
  assert.deepEqual(
    [A, B, C, OTHER_TOKEN, DEEPSEEK_API_KEY],
    ['plain', 'from the store', 'fallback', undefined, undefined],
  )
  assert.match(results()[1], /the variable UNSET is not set/)
})

for (const [transport, type, path] of [
  ['streamableHttp', 'http', 'mcp'],
  ['sse', 'sse', 'sse'],
]) {
  test(`a real server is called over ${transport}`, async (t) => {
    const port = await freePort()
    const { command, args } = realServer('everything', transport)
    const start = async () => {
      const child = spawn(command, args, { env: { PORT: String(port) }, stdio: ['ignore', 'ignore', 'pipe'] })
      t.after(() => child.kill('SIGKILL'))
      await until(() => String(child.stderr.read()).includes(String(port)))
      return child
    }
    const first = await start()
    await fx.rig.setServers({ remote: { type, url: `http://127.0.0.1:${port}/${path}` } })
    const id = await fx.chat('Go', mcpCall('remote__echo', { message: '你好' }))
    assert.equal(results()[0], 'Echo: 你好')

    first.kill('SIGKILL')
    await once(first, 'exit')
    await start()
    await fx.rig.turn(id, 'Again', mcpCall('remote__echo', { message: 'in a new session' }))
    assert.equal(results()[0], 'Echo: in a new session')
  })
}

test('a headless run uses a server, ends, and leaves no process', async () => {
  await fx.rig.host.installHeadless(await packSuite(fx.rig.folder))
  await fx.rig.setServers({ stub: watched(stubServer()) })
  fx.rig.model.script(mcpCall('stub__linger'), 'The answer.')
  assert.equal(await fx.rig.host.headless('Go', fx.rig.workspace), 'The answer.')
  assert.equal((await pids()).length, 2)
  await allEnded()
})
