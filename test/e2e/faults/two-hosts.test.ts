import assert from 'node:assert/strict'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { setupTopic } from '../../../plugins/openai-bridge/setup-state.ts'
import { ChatApp } from '../../support/chat-app.ts'
import { LinkClient } from '../../support/faults/link-client.ts'
import { ProbedFixture } from '../../support/faults/probed-fixture.ts'
import { leftovers, storedFiles } from '../../support/faults/stored-files.ts'
import { Host, packSuite } from '../../support/host.ts'
import { until } from '../../support/until.ts'

const fx = new ProbedFixture()

const marksOf = (writer, count) => Array.from({ length: count }, (_, index) => `${writer}-${index}-x`)

async function assertHolds(path, marks) {
  const text = await readFile(path, 'utf8')
  assert.deepEqual(
    marks.filter((mark) => !text.includes(mark)),
    [],
    path,
  )
}

test('a headless run and the web host remember at the same time, and no fact is lost', async () => {
  const { rig } = fx
  await rig.host.installHeadless(await packSuite(rig.folder))
  const { facts, journal } = storedFiles(rig, fx.page, await fx.chat())
  const [headless, web] = [marksOf('headless', 20), []]
  rig.model.script(headless.map((fact) => ({ tool: 'remember', input: { fact } })))
  let run
  await rig.model.requestAfter(() => void (run = rig.host.headless('Go', rig.workspace)))
  const asked = rig.model.requests.length
  while (rig.model.requests.length === asked && web.length < 150) {
    web.push(`web-${web.length}-x`)
    await facts.write(web.at(-1))
  }
  assert.equal(await run, 'Done.')
  for (const { path } of [facts, journal]) await assertHolds(path, [...headless, ...web])
  assert.deepEqual(fx.complaints, [])
})

test("a second web host reports the port as busy, loses none of the first one's writes, and takes over from it", async (t) => {
  const { rig } = fx
  const user = join(rig.folder, 'user')
  const env = { HOME: user, USERPROFILE: user, DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: rig.model.url }
  const second = await Host.on({ home: rig.host.home, cwd: user, env })
  t.after(() => second.stop())
  await second.boot()
  const page = LinkClient.ofPage(second.url)
  await page.stateOf('suite')
  const listener = async () => (await page.stateOf(setupTopic.name)).listener
  assert.deepEqual((await listener()).failure, {
    code: 'port-busy',
    message: `Port ${rig.bridgePort} is in use or reserved`,
  })

  const { sessionId } = await second.api('session.create', { workspaceId: rig.workspaceId })
  const both = [storedFiles(rig, fx.page, await fx.chat()), storedFiles(rig, page, sessionId)]
  const shared = Object.keys(both[0]).filter(
    (name) => both[0][name].keepsMarks && both[0][name].path === both[1][name].path,
  )
  await Promise.all(
    shared.map(async (name, kind) => {
      const marks = both.map((_, host) => marksOf(`host${host}-${kind}`, 8))
      await Promise.all(both.flatMap((files, host) => marks[host].map(files[name].write)))
      await assertHolds(both[0][name].path, marks.flat())
    }),
  )
  await Promise.all([
    both[0].settings.write('Welsh'),
    page.call('suite.setSetting', { plugin: 'floating-assistant', field: 'translateTo', value: 'Basque' }),
  ])
  for (const client of [fx.page, page])
    await until(async () => /Basque[^]*Welsh|Welsh[^]*Basque/.test(JSON.stringify(await client.stateOf('suite'))))
  assert.deepEqual(await leftovers(rig), [])

  const key = await page.call('openai-bridge.createKey', { name: 'Second', level: 'trusted', isTied: false })
  const app = new ChatApp(`http://127.0.0.1:${rig.bridgePort}/v1`, key)
  await until(() => app.sdk.models.list().catch(() => false))
  rig.model.script('From the first.')
  await app.ask('Hello')
  await rig.host.stop()
  await until(async () => (await listener()).state === 'listening')
  await app.ask('Hello', 'From the first.', 'And you?')
  assert.ok(
    rig.model.requests
      .at(-1)
      .body.messages.some(({ role, content }) => role === 'assistant' && content === 'From the first.'),
  )
  await fx.reboot()
})
