import assert from 'node:assert/strict'
import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { assertExtends, Fixture } from '../../support/fixture.ts'
import { asks } from '../../support/requests.ts'
import { gate, textOf } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const systemPrompt = () => textOf(fx.lastRequest.body.messages[0])
const sandboxOf = async (id) => (await fx.rig.log(id)).findLast(({ type }) => type === 'sandbox/mode').data.mode
const listed = async (id) => (await fx.rig.conversations()).find(({ sessionId }) => sessionId === id)

test('a conversation begun on the phone is read-only, in the workspace chosen, and has the phone prompt', async () => {
  const path = join(fx.rig.folder, 'second')
  await mkdir(path)
  await fx.rig.host.api('workspace.create', { path })
  const phone = await fx.phone()
  await phone.page.getByLabel('Workspace').selectOption('project')
  await phone.message.fill('From the phone {{name}}')
  await phone.page.getByLabel('Workspace').selectOption('second')
  await phone.button('Send').tap()
  await phone.answered('Done.')
  const { conversationId: id } = phone
  assert.equal((await listed(id)).cwd, path)
  assert.equal(await sandboxOf(id), 'read-only')
  assert.match(systemPrompt(), /screen is small/)
  const first = fx.lastRequest

  const desktop = await fx.open(id)
  await desktop.conversation.getByText('From the phone {{name}}').waitFor()
  await fx.rig.host.reboot()
  await fx.rig.turn(id, 'From the desktop', 'Same prefix.')
  await phone.answered('Same prefix.')
  assertExtends(fx.lastRequest, first)

  await fx.rig.turn(await fx.rig.newConversation(), 'Hello')
  assert.doesNotMatch(systemPrompt(), /screen is small/)
})

test('the drawer has badges and a search, and the back gesture closes it or goes to the last conversation', async () => {
  const [idle, running, waiting] = [await fx.chat('缓存 Apples'), await fx.chat('Bananas'), await fx.chat('Cherries')]
  const rest = gate()
  await fx.rig.startTurn(running, 'Go', rest)
  await fx.rig.startTurn(waiting, 'Go', asks({ question: 'Ripe?' }))
  const phone = await fx.phone(idle)
  await phone.button('Conversations').tap()
  const row = (name) => phone.sheet.getByRole('region', { name: 'project' }).getByRole('link', { name })
  await row('Bananas Running').waitFor()
  await row('Cherries Waiting for you').waitFor()
  rest.open()
  await row('Bananas now').waitFor()
  await phone.page.goBack()
  await phone.sheet.waitFor({ state: 'detached' })
  assert.equal(phone.conversationId, idle)

  await phone.button('Conversations').tap()
  await phone.page.getByRole('searchbox').fill('apPLES 缓存')
  await row('Bananas').waitFor({ state: 'detached' })
  assert.equal(await phone.sheet.getByRole('link').count(), 1)
  await phone.page.getByRole('searchbox').fill('cherr')
  await row('Cherries').tap()
  await phone.button('Skip').tap()
  await until(() => phone.conversationId === waiting)
  await phone.page.goBack()
  await phone.page.getByRole('heading', { name: '缓存 Apples' }).waitFor()
  await fx.rig.idle(waiting)
})

test('a rename shows on the desktop', async () => {
  const id = await fx.chat('Old name')
  const [phone, desktop] = [await fx.phone(id), await fx.open(id)]
  await phone.button('Conversations').tap()
  await phone.button('Rename or fork Old name').tap()
  await phone.button('Rename').tap()
  await phone.page.getByLabel('Title', { exact: true }).fill('新的 <b>name')
  await phone.button('Save').tap()
  await phone.sheet.getByRole('link', { name: '新的 <b>name' }).waitFor()
  await desktop.page.getByText('新的 <b>name').first().waitFor()
})

test('a fork keeps the finished turns and the agent preset, and not the rights, the queue or the running turn', async () => {
  const id = await fx.rig.newConversation('minimal')
  await fx.rig.turn(id, 'Finished turn', 'Finished answer.')
  const { tools } = fx.lastRequest.body
  assert.equal(await sandboxOf(id), 'workspace-write')
  const rest = gate()
  await fx.rig.startTurn(id, 'Running turn', rest)
  const phone = await fx.phone(id)
  await phone.send('Queued message', 'Queue')
  await phone.tray.getByText('Next turn').waitFor()
  await phone.button('Conversation options').tap()
  await phone.button('Fork').tap()
  await phone.page.getByRole('heading', { name: 'Finished turn (fork)' }).waitFor()
  await phone.send('In the fork')
  await phone.answered('Done.')

  assert.equal(await sandboxOf(phone.conversationId), 'read-only')
  assert.deepEqual(fx.lastRequest.body.tools, tools)
  const sent = JSON.stringify(fx.lastRequest.body.messages)
  assert.match(sent, /Finished answer/)
  assert.doesNotMatch(sent, /Running turn|Queued message/)
  await (await fx.open(phone.conversationId)).conversation.getByText('In the fork').waitFor()
  rest.open()
  await fx.rig.idle(id)
})

test('forking before any turn has ended is a clear error', async () => {
  const id = await fx.rig.newConversation()
  const rest = gate()
  await fx.rig.startTurn(id, 'Unfinished', rest)
  const phone = await fx.phone(id)
  await phone.button('Conversation options').tap()
  await phone.button('Fork').tap()
  await phone.shows('no completed turn')
  rest.open()
})

test("model and effort change for one conversation, and the user's default stays", async () => {
  const id = await fx.chat('Pick a model')
  const usual = fx.lastRequest.body
  const hostSettings = () => readFile(fx.rig.hostSettingsFile, 'utf8')
  const before = await hostSettings()
  const phone = await fx.phone(id)
  await phone.button('Conversation options').tap()
  await phone.page.getByLabel('Model').selectOption('DeepSeek-V4-Pro')
  await phone.settled()
  await phone.page.getByLabel('Reasoning effort').selectOption('Max')
  await phone.settled()
  await phone.button('Close').tap()
  const { body } = await fx.rig.model.requestAfter(() => phone.send('With the other model'))
  assert.deepEqual([body.model, body.reasoning_effort], ['deepseek-v4-pro', 'max'])

  await fx.rig.idle(id)
  await fx.rig.host.reboot()
  await fx.rig.turn(id, 'After a restart')
  assert.deepEqual([fx.lastRequest.body.model, fx.lastRequest.body.reasoning_effort], ['deepseek-v4-pro', 'max'])
  await fx.chat('Another one')
  assert.deepEqual(
    [fx.lastRequest.body.model, fx.lastRequest.body.reasoning_effort],
    [usual.model, usual.reasoning_effort],
  )
  assert.equal(await hostSettings(), before)
})

test("the card's defaults apply to new conversations, and one that is gone gives the message back", async (t) => {
  t.after(() => fx.rig.setBridge({ model: '', reasoningEffort: '', permission: 'read-only' }))
  const desktop = await fx.open()
  await desktop.openSettings()
  await desktop.page.getByText('New conversations').click()
  for (const [label, choice] of [
    ['Access', 'Workspace write'],
    ['Model', 'DeepSeek-V4-Pro'],
    ['Reasoning effort', 'Max'],
  ]) {
    await desktop.page.getByRole('combobox', { name: label, exact: true }).selectOption(choice)
  }
  await until(async () => (await readFile(fx.rig.settingsFile, 'utf8')).includes('"max"'))
  const phone = await fx.phone()
  const { body } = await fx.rig.model.requestAfter(() => phone.send('With the defaults'))
  assert.deepEqual([body.model, body.reasoning_effort], ['deepseek-v4-pro', 'max'])
  assert.equal(await sandboxOf(phone.conversationId), 'workspace-write')

  await fx.rig.setBridge({ model: 'gone/away' })
  await phone.button('New conversation').tap()
  await phone.send('Not to be lost')
  await phone.page.getByRole('alert').getByText('gone').waitFor()
  assert.equal(await phone.message.inputValue(), 'Not to be lost')
})

test('plan mode and access can be switched, and full access cannot be reached', async () => {
  const id = await fx.chat('Switches')
  const phone = await fx.phone(id)
  await phone.button('Conversation options').tap()
  await phone.settled()
  assert.deepEqual(await phone.page.getByLabel('Access').getByRole('option').allTextContents(), [
    'Read-only',
    'Workspace write',
  ])
  await phone.page.getByLabel('Access').selectOption('Read-only')
  await phone.page.getByRole('switch', { name: 'Plan mode' }).tap()
  await phone.shows('Read-only · Plan mode')
  await phone.button('Close').tap()

  for (const line of ['/permission danger-full-access', '/permission\n danger-full-access ']) {
    await phone.send(line)
    await phone.shows('A phone can switch only between')
    await phone.button('OK').tap()
  }
  assert.equal(
    await phone.outcomeOf('panel.setPermission', { conversationId: id, permission: 'danger-full-access' }),
    '400 invalid',
  )
  assert.equal(await sandboxOf(id), 'read-only')

  await phone.message.fill('/perm')
  await phone.button(/^\/permission/).tap()
  await phone.page.keyboard.type('workspace-write')
  await phone.button('Send').tap()
  await phone.shows('Workspace write · Plan mode')
  await phone.transcript.getByText('/permission workspace-write').waitFor()
  assert.equal(fx.rig.model.requests.length, 1)
})

test('looking at the context does not load a conversation, its button does, and Compact leaves a checkpoint', async () => {
  const id = await fx.chat('Long talk', 'word '.repeat(3000))
  await fx.rig.turn(id, 'More', [{ promptTokens: 250_000 }, 'Last answer.'])
  await fx.rig.host.reboot()
  const phone = await fx.phone(id)
  await phone.answered('Last answer.')
  await phone.button('Conversation options').tap()
  await phone.shows('Not loaded in DSH')
  assert.equal(JSON.parse((await phone.request(`api/queue?session=${id}`)).text).loaded, false)

  await phone.button('Read usage').tap()
  await phone.shows(/25% · ~250K \/ 1M/)
  await phone.shows('System prompt')
  fx.rig.model.script('A short summary.')
  await phone.button('Compact').tap()
  await phone.shows('Checkpoint')
  await phone.answered('Last answer.')
})

test('an address that names no conversation says so', async () => {
  const phone = await fx.phone()
  await phone.page.goto(`${phone.panelUrl}#/s/session-nothing%ZZ`)
  await phone.page.getByRole('alert').waitFor()
})

test("a model picked for a new conversation outlasts a change of the user's default", async () => {
  const phone = await fx.phone()
  await phone.button('Conversation options').tap()
  await phone.page.getByLabel('Reasoning effort').selectOption('Low')
  await phone.settled()
  await phone.button('Close').tap()
  const { defaultModel } = await fx.rig.call('openai-bridge.listModels')
  const pick = { sessionId: await fx.chat('Elsewhere'), provider: defaultModel.provider, model: 'deepseek-v4-pro' }
  await fx.rig.host.api('session.selectModel', pick)
  const { body } = await fx.rig.model.requestAfter(() => phone.send('Mine'))
  assert.deepEqual([body.model, body.reasoning_effort], [defaultModel.model, 'low'])
})
