import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { ChatApp, dialogue } from '../../support/chat-app.ts'
import { diskState } from '../../support/disk.ts'
import { Fixture } from '../../support/fixture.ts'
import { toolResults, write } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const TOKEN = 'from-the-environment'
const fx = new Fixture({ env: { DSH_OPENAI_BRIDGE_TOKEN: TOKEN } })

const origin = () => `http://127.0.0.1:${fx.rig.bridgePort}`
const appWith = (key, path = '/v1') => new ChatApp(origin() + path, key)
const modelIds = async (app) => (await app.sdk.models.list()).data.map(({ id }) => id)

async function makeKeyOnCard(name, ...ticks) {
  const desktop = await fx.open()
  await desktop.openSettings()
  const section = desktop.page.getByRole('region', { name: 'Chat apps', exact: true })
  await section.getByRole('button', { name: 'New API key' }).click()
  await section.getByLabel('Name').fill(name)
  for (const tick of ticks) await section.getByLabel(tick).check()
  await section.getByRole('button', { name: 'Create key' }).click()
  const key = await section.getByText(/^sk-dsh-/).textContent()
  const app = new ChatApp(await section.getByText(/\/v1$/).textContent(), key)
  return { section, app, row: section.getByRole('listitem').filter({ hasText: name }) }
}

test('the card makes a key, shows it once with what to paste, and revoking it stops its turn at once', async () => {
  const { section, app, row } = await makeKeyOnCard('Chatbox')
  await section.getByText('dsh-agent').waitFor()
  await row.getByText('Not used yet').waitFor()
  await section.getByRole('button', { name: 'Done' }).click()
  assert.equal(await section.getByText(app.key).count(), 0)

  fx.rig.model.script(['Half', gate()])
  const reply = app.stream(dialogue('A private matter'))
  await reply.has('Half')
  await row.getByText('Last seen now').waitFor()
  for (const file of (await diskState(join(fx.rig.host.home, 'sidekick'))).keys()) {
    assert.doesNotMatch(await readFile(file, 'utf8'), new RegExp(`${app.key}|private matter`))
  }
  await row.getByRole('button', { name: 'Revoke' }).click()
  await assert.rejects(reply.done)
  await until(() => fx.lastRequest.cancelled)
  await assert.rejects(app.ask('Again'), { status: 401, code: 'invalid_api_key' })
})

test('a key that is tied to addresses works only from those that the desktop has approved', async () => {
  const { app, row } = await makeKeyOnCard('Tied', /^Only from addresses/)
  await assert.rejects(app.ask('Hi'), { status: 403, message: /not approved for 127\.0\.0\.1/ })
  await row.getByRole('button', { name: 'Approve' }).click()
  await row.getByText('Works from 127.0.0.1').waitFor()
  assert.equal(await app.ask('Hi'), 'Done.')
  await row.getByRole('button', { name: 'Remove' }).click()
  await row.getByText('No address is approved yet').waitFor()
  await assert.rejects(app.ask('Hi'), { status: 403 })
})

test('a trusted key lists and continues desktop conversations, by their id alone and with their rights', async () => {
  const id = await fx.chat('Desktop · plans', 'Remember the plum.')
  const app = await fx.app('trusted')
  assert.deepEqual((await modelIds(app)).slice(0, 2), ['dsh-agent', `Desktop · plans · ${id}`])
  assert.equal((await app.sdk.models.retrieve(`Any · ${id}`)).object, 'model')
  fx.rig.model.script(write('by-trusted'), 'Written.')
  await app.complete(dialogue('Unrelated', 'History', 'Go on'), { model: `An older title · ${id}` })
  assert.match(JSON.stringify(fx.lastRequest.body.messages), /Remember the plum.*Go on/)
  assert.doesNotMatch(JSON.stringify(fx.lastRequest.body.messages), /Unrelated/)
  assert.ok(existsSync(join(fx.rig.workspace, 'by-trusted')))
  await (await fx.open(id)).conversation.getByText('Written.').waitFor()
})

test('a limited key, and the one in the environment, see only their own conversations, and can only read', async (t) => {
  t.after(() => fx.rig.setBridge({ permission: 'read-only' }))
  await fx.rig.setBridge({ permission: 'workspace-write' })
  await fx.rig.writeFiles({ '.env': 'SECRET' })
  const desktop = await fx.chat('Private')
  for (const app of [await fx.app('limited'), appWith(TOKEN)]) {
    assert.deepEqual(await modelIds(app), ['dsh-agent'])
    await assert.rejects(app.complete(dialogue('Hi'), { model: desktop }), { status: 404 })
    fx.rig.model.script([
      write('by-limited'),
      { tool: 'read', input: { file_path: '.env' } },
      { tool: 'bash', input: { command: 'true', description: 'Run' } },
    ])
    await app.ask('Mine')
    assert.equal(toolResults(fx.lastRequest).filter((text) => text.includes('limited rights')).length, 3)
    const [, own, ...others] = await modelIds(app)
    assert.deepEqual([own.split(' · ')[0], others], ['Mine', []])
    assert.equal((await app.complete(dialogue('More'), { model: own })).choices[0].message.content, 'Done.')
  }
})

test("a key does not open the panel's API, nor a device's cookie this one", async () => {
  const [app, phone] = [await fx.app(), await fx.phone()]
  const asKey = await fetch(`${origin()}/bridge/api/questions`, { headers: { authorization: `Bearer ${app.key}` } })
  assert.equal(asKey.status, 401)
  const [{ name, value }] = await phone.page.context().cookies()
  assert.equal((await fetch(`${origin()}/v1/models`, { headers: { cookie: `${name}=${value}` } })).status, 401)
  await assert.rejects(appWith(value).ask('Hi'), { status: 401 })
})

test('the routes answer without /v1 too, and any other path gets a hint as JSON', async () => {
  const { key } = await fx.app()
  assert.equal(await appWith(key, '').ask('Hi'), 'Done.')
  assert.equal((await modelIds(appWith(key, '')))[0], 'dsh-agent')
  await assert.rejects(appWith(key).sdk.responses.create({ input: 'Hi' }), {
    status: 404,
    message: /POST \/v1\/chat\/completions/,
  })
})

test("a page on another origin can stream and read errors, with the SDK's own headers", async () => {
  const { key, baseUrl } = await fx.app()
  const { page } = await fx.open()
  const call = (secret) =>
    page.evaluate(
      async ([url, token]) => {
        const headers = {
          authorization: `Bearer ${token}`,
          'content-type': 'application/json',
          'x-stainless-lang': 'js',
        }
        const body = JSON.stringify({ model: 'dsh-agent', stream: true, messages: [{ role: 'user', content: 'Hi' }] })
        const response = await fetch(`${url}/chat/completions`, { method: 'POST', headers, body })
        return `${response.status} ${await response.text()}`
      },
      [baseUrl, secret],
    )
  assert.match(await call(key), /^200 .*Done\..*\[DONE\]/s)
  assert.match(await call('wrong'), /^401 .*invalid_api_key/)
})

test("new conversations go to the card's workspace, and one that is gone is named", async (t) => {
  t.after(() => fx.rig.setBridge({ workspace: '' }))
  const app = await fx.app()
  const path = join(fx.rig.folder, 'second')
  await mkdir(path)
  await fx.rig.setBridge({ workspace: `${path}/` })
  await assert.rejects(app.ask('Where?'), { status: 400, message: /second\/ is not a workspace/ })
  await fx.rig.host.api('workspace.create', { path })
  await app.ask('Where?')
  assert.equal((await fx.rig.conversations())[0].cwd, path)
})
