import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { AssistantUi } from '../support/assistant.ts'
import { launchChromium } from '../support/chromium.ts'
import { HostPage } from '../support/page.ts'
import { CHECKOUT } from '../support/run.ts'
import { ScriptedModel } from '../support/scripted-model.ts'
import { until } from '../support/until.ts'

test('with no key, `npm start` offers the labelled demo, and a key entered in the settings gives the real models', async (t) => {
  const data = await mkdtemp(join(tmpdir(), 'sidekick-demo-'))
  const [realProvider, browser] = await Promise.all([ScriptedModel.start(), launchChromium()])
  const env = { ...process.env, DEEPSEEK_API_KEY: undefined, DEEPSEEK_BASE_URL: realProvider.url }
  const start = spawn(process.execPath, ['--import', 'tsx', 'scripts/start.ts', '--data', data], { cwd: CHECKOUT, env })
  const exited = once(start, 'exit')
  t.after(async () => {
    start.kill()
    await Promise.all([exited, browser.close()])
    realProvider.close()
    await rm(data, { recursive: true, force: true })
  })
  let printed = ''
  for (const stream of [start.stdout, start.stderr]) stream.on('data', (text) => (printed += text))
  const url = await until(() => /Open (http\S+)/.exec(printed)?.[1])
  assert.match(printed, /offline demo: a fixed script, not an AI/)

  const ui = await HostPage.open(browser, url)
  const sendMain = async (text) => {
    await ui.page.getByPlaceholder('Describe what you want to build').fill(text)
    await ui.page.keyboard.press('Enter')
  }
  await ui.page.getByRole('button', { name: 'Continue' }).click()
  await ui.page.getByText('Offline demo (not an AI)').waitFor()
  await sendMain('Hello')
  await ui.conversation.getByText('This is a fixed script, not an AI').waitFor()
  await ui.pick('Explain', 'full jitter')
  await ui.pane.getByText('You quoted: “full jitter”').waitFor()
  const assistant = await AssistantUi.open(ui)
  await assistant.ask('Hello')
  await assistant.answered('Copy some text')
  assert.equal(realProvider.requests.length, 0)

  await ui.page.getByRole('button', { name: 'Settings' }).click()
  await ui.page.getByRole('button', { name: 'Models', exact: true }).click()
  await ui.page.getByRole('button', { name: /^Edit DeepSeek/ }).click()
  await ui.page.getByRole('textbox', { name: 'API key' }).fill('sk-test')
  await ui.page.getByRole('button', { name: 'Apply' }).click()
  await until(() => printed.includes('New conversations use the real models'))
  await ui.page.reload()
  await ui.page.getByRole('button', { name: 'New session', exact: true }).last().click()
  const request = await realProvider.requestAfter(() => sendMain('For real'))
  assert.equal(request.headers.authorization, 'Bearer sk-test')

  start.kill('SIGINT')
  assert.deepEqual(await exited, [0, null])
  await assert.rejects(fetch(url))
})
