import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { toolResults } from '../../support/requests.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const say = async (id, line) => (await fx.rig.command(id, line)).text

async function type(ui, line) {
  await ui.mainComposer.fill(line)
  await ui.mainComposer.press('Enter')
}

test("/help lists the host's commands and ours, in full and in the page's language, and asks no model", async () => {
  const id = await fx.chat('Hello')
  const ui = await fx.open(id, { locale: 'zh-CN' })
  await ui.page.getByRole('button', { name: '上下文', exact: true }).waitFor()
  await until(async () => (await say(id, '/tasks')) === '没有后台任务。')
  await type(ui, '/help')
  for (const line of [/^\/compact/, /^\/rules .*查看或修改/]) await ui.conversation.getByText(line).waitFor()
  assert.equal(fx.rig.model.requests.length, 1)
  await fx.rig.call('context-layer.setLanguage', { language: 'en' })
})

test('/sandbox shows and switches, /status agrees, and a wrong word gets the usage', async () => {
  const id = await fx.chat('Hello')
  assert.match(await say(id, '/sandbox'), /^Mode: acceptEdits \(sandbox: workspace-write\)/)
  assert.equal(await say(id, '/sandbox OFF'), 'Mode: bypassPermissions (sandbox: full-access)')
  assert.equal(await say(id, '/sandbox default'), 'Mode: default (sandbox: workspace-write)')
  assert.match(await say(id, '/status'), /^Model: .*deepseek.*\nMode: default .*\nWorkspace: .*project\nContext: about/)
  assert.match(await say(id, '/sandbox wide'), /Usage: \/sandbox \[read-only/)
  assert.match(await say(await fx.rig.newConversation(), '/sandbox'), /^Mode: acceptEdits/)
})

test('/session lists, resumes and creates, and the page goes there', async () => {
  await fx.chat('About otters', 'Otters hold hands.')
  const { ui } = await fx.conversation('About crows', 'Crows use tools.')
  await type(ui, '/session list')
  await ui.conversation.getByRole('button', { name: '1. About otters' }).click()
  await ui.conversation.getByText('Otters hold hands.').waitFor()
  await type(ui, '/session resume crows')
  await ui.conversation.getByText('Crows use tools.').waitFor()
  await type(ui, '/session create')
  await ui.page.getByText('Crows use tools.').waitFor({ state: 'detached' })
  await fx.rig.model.requestAfter(() => type(ui, 'A fresh start'))
  assert.doesNotMatch(JSON.stringify(fx.lastRequest.body), /crows|otters/i)
})

test('/memory adds, searches, forgets and undoes, and /rules adds and removes', async () => {
  const id = await fx.chat('Hello')
  await say(id, '/memory add 喜欢喝乌龙茶')
  assert.equal(await say(id, '/memory search 茶'), '- (user) 喜欢喝乌龙茶')
  assert.equal(await say(id, '/memory forget 乌龙'), 'Forgotten: 喜欢喝乌龙茶')
  await say(id, '/memory undo')
  assert.match(await say(id, '/memory'), /^About you \(1\): .*user\.md\n- 喜欢喝乌龙茶\n/)

  await say(id, '/rules deny project Bash(git push *)')
  assert.match(await say(id, '/rules'), /^Project: .*sidekick\.json\n- deny Bash\(git push \*\)$/m)
  await say(id, '/rules remove Bash(git push *)')
  assert.doesNotMatch(await say(id, '/rules'), /git push/)
})

test('/tasks shows a background job and stops it', async () => {
  const id = await fx.chat('Go', {
    tool: 'bash',
    input: { command: 'sleep 600', description: 'Wait', run_in_background: true },
  })
  const [, job] = /^- (\S+) · running · sleep 600/m.exec(await say(id, '/tasks'))
  assert.ok(toolResults(fx.lastRequest)[0].includes(job))
  await say(id, `/tasks stop ${job}`)
  await until(async () => (await say(id, '/tasks')).includes('stopped'))
  await fx.rig.idle(id)
})

test('a phone cannot take the sandbox away with a command', async () => {
  const id = await fx.chat('Hello')
  const phone = await fx.phone(id)
  await phone.send('/sandbox off')
  await phone.shows('That can only be done at the computer.')
  assert.match(await say(id, '/sandbox'), /workspace-write/)
})

test('a result shows in a conversation that has no message yet', async () => {
  const ui = await fx.open(await fx.rig.newConversation())
  await ui.page.getByRole('button', { name: 'Context', exact: true }).waitFor()
  await type(ui, '/status')
  await ui.page.getByRole('status').getByText('Mode: acceptEdits').waitFor()
})
