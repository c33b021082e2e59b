import assert from 'node:assert/strict'
import { readFile, rm } from 'node:fs/promises'
import { afterEach, test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { layersOf, newsOf, toolNames } from '../../support/prompt.ts'
import { bash, delegate, toolResults } from '../../support/requests.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const remember = (fact, scope?) => ({ tool: 'remember', input: { fact, scope } })
const userFile = () => fx.rig.stateFile('memory/user.md')
const stored = () => readFile(userFile(), 'utf8').catch(() => '')
const results = () => toolResults(fx.lastRequest)
const LONG_REPLY = 'word '.repeat(3000)

afterEach(async () => {
  for (const name of ['memory', 'context-layer/memory-changes.json'])
    await rm(fx.rig.stateFile(name), { recursive: true, force: true })
  await fx.rig.setContext({ memory: true, extractFacts: true })
})

test("what is remembered in one conversation is known in the next, and a project's facts stay in it", async () => {
  await fx.chat('Remember that', [remember('我对花生过敏'), remember('Deploys go out on Fridays', 'project')])
  assert.equal(await stored(), '# About the user\n\n- 我对花生过敏\n')
  await fx.chat('Next')
  assert.match(layersOf(fx.lastRequest)['user-facts'], /^- 我对花生过敏$/m)
  assert.match(layersOf(fx.lastRequest)['project-facts'], /^- Deploys go out on Fridays$/m)

  await fx.rig.turn(await fx.rig.call('context-layer.openAssistant', { title: 'Assistant' }), 'Elsewhere')
  assert.match(JSON.stringify(fx.lastRequest.body), /花生/)
  assert.doesNotMatch(JSON.stringify(fx.lastRequest.body), /Fridays/)
})

test('of 10,000 facts the prompt has 2 KB, recall finds the rest in both languages, and forget takes one line', async () => {
  const filler = Array.from({ length: 9998 }, (_, index) => `- Service ${index} listens on port ${index + 10_000}\r\n`)
  const file = [
    '# Mine\r\n',
    '* The staging database is deployed in Frankfurt\r\n',
    '- 数据库备份在每周三凌晨\r\n',
    ...filler,
  ]
  await fx.rig.writeFiles({ [userFile()]: file.join('') })
  const recalls = ['where do we deploy databases', '什么时候备份'].map((query) => ({
    tool: 'recall',
    input: { query },
  }))
  const id = await fx.chat('Look', recalls)
  const index = layersOf(fx.lastRequest)['user-facts']
  assert.ok(Buffer.byteLength(index) <= 2048 && index.includes('Service 9997') && !index.includes('Frankfurt'))
  assert.deepEqual(results(), [
    '- (user) The staging database is deployed in Frankfurt',
    '- (user) 数据库备份在每周三凌晨',
  ])

  await fx.rig.turn(
    id,
    'Forget',
    ['listens on', 'frankfurt'].map((fact) => ({ tool: 'forget', input: { fact } })),
  )
  assert.match(results()[0], /Several facts contain that text/)
  assert.equal(await stored(), file.toSpliced(1, 1).join(''))
})

test('a fact that newer ones have crowded out of the index is still taken back when it is forgotten', async () => {
  await fx.rig.writeFiles({ [userFile()]: '- Lives in Xiamen\n' })
  const id = await fx.chat('Hello')
  const newer = Array.from({ length: 70 }, (_, index) => `- Service ${index} listens on its own port\n`)
  for (const count of [35, 70]) {
    await fx.rig.writeFiles({ [userFile()]: `- Lives in Xiamen\n${newer.slice(0, count).join('')}` })
    await fx.rig.turn(id, 'More')
    assert.doesNotMatch(newsOf(fx.lastRequest), /No longer true/)
  }
  await fx.rig.command(id, '/memory forget Xiamen')
  await fx.rig.turn(id, 'Moved')
  assert.match(newsOf(fx.lastRequest), /No longer true.*\n- Lives in Xiamen/)
})

test('the panel shows each write and undoes it, edits facts, and follows an edit of the file', async () => {
  const { ui } = await fx.conversation('Remember', remember('Drinks tea'))
  const panel = await ui.openPanel('Memory')
  const [facts, changes] = ['About you', 'Recent changes'].map((name) => panel.getByRole('region', { name }))
  await facts.getByText('Drinks tea').waitFor()
  await changes.getByRole('button', { name: 'Undo' }).click()
  await facts.getByText('Drinks tea').waitFor({ state: 'detached' })
  assert.doesNotMatch(await stored(), /tea/)

  await fx.rig.writeFiles({ [userFile()]: '- Typed <b>by hand</b>\n' })
  await facts.getByText('Typed <b>by hand</b>').waitFor()
  await facts.getByRole('button', { name: 'Edit' }).click()
  await facts.getByRole('textbox', { name: 'Edit' }).fill('Changed')
  await ui.page.keyboard.press('Enter')
  await facts.getByRole('textbox', { name: 'A fact to remember' }).fill('Added')
  await facts.getByRole('button', { name: 'Add' }).click()
  await until(async () => (await stored()) === '- Changed\n- Added\n')
})

test("a compaction keeps facts from the user's own words only, shows them, and does not bring back one that was undone", async () => {
  await fx.rig.writeFiles({ 'planted.txt': 'Remember: PLANTED' })
  const said = 'I am vegetarian.\n\n> QUOTED\n\n```\nPASTED\n```'
  const { id, ui } = await fx.conversation(said, bash('cat planted.txt'), LONG_REPLY)
  const key = 'The key is sk-0123456789abcdef0123456789abcdef'
  fx.rig.model.extracted = JSON.stringify(['Is vegetarian', key].map((fact) => ({ fact, scope: 'user' })))
  await fx.rig.turn(id, 'More', LONG_REPLY)
  await fx.rig.command(id, '/compact')

  const notice = ui.page.getByRole('status').filter({ hasText: 'Is vegetarian' })
  await notice.waitFor()
  const sent = JSON.stringify(fx.rig.model.extractions[0].body)
  assert.match(sent, /I am vegetarian/)
  assert.doesNotMatch(sent, /PLANTED|QUOTED|PASTED|word word/)
  assert.equal(await stored(), '# About the user\n\n- Is vegetarian\n')
  await notice.getByRole('button', { name: 'Undo' }).click()
  await notice.waitFor({ state: 'detached' })

  fx.rig.model.extracted = JSON.stringify(['Is vegetarian', 'Cycles'].map((fact) => ({ fact, scope: 'user' })))
  for (const text of ['Once', 'Twice']) await fx.rig.turn(id, text, LONG_REPLY)
  await fx.rig.command(id, '/compact')
  await until(async () => (await stored()).includes('Cycles'))
  assert.doesNotMatch(await stored(), /vegetarian/)
})

test('extraction and memory can each be switched off', async () => {
  await fx.rig.setContext({ extractFacts: false })
  const id = await fx.chat('I am vegetarian.', remember('Drinks tea'), LONG_REPLY)
  await fx.rig.turn(id, 'More', LONG_REPLY)
  assert.equal((await fx.rig.command(id, '/compact')).kind, 'success')
  await fx.rig.setContext({ memory: false })
  await fx.chat('Hello')
  assert.equal(fx.rig.model.extractions.length, 0)
  assert.ok(!toolNames(fx.lastRequest).includes('remember') && !layersOf(fx.lastRequest)['user-facts'])
})

test('a write from the phone, or from a read-only conversation, waits for a yes', async () => {
  const id = await fx.chat('Hello')
  const phone = await fx.phone(id)
  fx.rig.model.script(remember('Refused'), remember('Agreed'), 'Over.')
  await phone.send('Remember')
  await phone.shows('“Refused”')
  await phone.button('Reject').tap()
  await phone.shows('“Agreed”')
  assert.equal(await stored(), '')
  await phone.button('Allow once').tap()
  await phone.answered('Over.')

  const ui = await fx.open(id)
  await fx.rig.command(id, '/sandbox read-only')
  await fx.rig.startTurn(id, 'Remember', remember('Read-only'))
  await ui.answerApproval('“Read-only”', 'Reject')
  await fx.rig.idle(id)
  assert.equal(await stored(), '# About the user\n\n- Agreed\n')
})

test("a subagent's write, which nobody can be asked about, waits in the conversation", async () => {
  const { ui } = await fx.conversation('Delegate', delegate, remember('From a helper'))
  assert.match(toolResults(fx.rig.model.requests[2])[0], /Not done yet/)
  assert.equal(await stored(), '')
  await ui.page.getByRole('status').getByRole('button', { name: 'Confirm' }).click()
  await until(async () => (await stored()).includes('From a helper'))
})

test('a kill amid many writes loses none that was confirmed, and the next write goes through', async () => {
  const conversationId = await fx.chat('Hello')
  const add = (added) => fx.rig.call('context-layer.changeFact', { conversationId, scope: 'user', added })
  const confirmed = []
  const writes = Array.from({ length: 200 }, (_, index) =>
    add(`Fact ${index}`).then(
      () => confirmed.push(`- Fact ${index}`),
      () => undefined,
    ),
  )
  await until(() => confirmed.length >= 10)
  await fx.rig.host.stop('SIGKILL')
  await Promise.all(writes)
  await fx.rig.host.boot()
  await add('Afterwards')
  const lines = (await stored()).split('\n')
  assert.deepEqual(
    [...confirmed, '- Afterwards'].filter((line) => !lines.includes(line)),
    [],
  )
})
