import assert from 'node:assert/strict'
import { readFile, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { beforeEach, test } from 'node:test'
import { Fixture, lastText } from '../support/fixture.ts'
import { gate } from '../support/scripted-model.ts'
import { until } from '../support/until.ts'

const fx = new Fixture()

const writeSettings = (text) => fx.rig.writeFiles({ [fx.rig.settingsFile]: text })
const readSettings = () => readFile(fx.rig.settingsFile, 'utf8')
const cardOf = (ui) => ui.page.getByRole('region', { name: 'quote-ask' })
const switchOf = (ui, checked?) => ui.page.getByRole('switch', { name: 'quote-ask', checked })

async function settingsPage() {
  const ui = await fx.open()
  await ui.openSettings()
  return ui
}

async function rebootWithPatch(rows) {
  const patch = join(fx.rig.folder, 'patch.yml')
  await fx.rig.writeFiles({ [patch]: JSON.stringify(rows) })
  await fx.rig.host.reboot({ patch })
}

beforeEach(() => rm(dirname(fx.rig.settingsFile), { recursive: true, force: true, maxRetries: 5 }))

test('the switch takes the plugin out of every open tab, cancels its request, and brings it back', async () => {
  const { ui } = await fx.conversation('Hello', 'Some words.')
  await ui.pick('Add to conversation', 'Some words')
  await ui.paneButton.click()
  fx.rig.model.script(gate())
  const request = await fx.rig.model.requestAfter(() => ui.ask('Go'))

  const settings = await settingsPage()
  await cardOf(settings).getByText('Running').waitFor()
  assert.equal(
    await settings.page
      .getByRole('switch', { name: /quote-ask|openai-bridge|floating-assistant|context-layer/ })
      .count(),
    4,
  )
  await switchOf(settings, true).click()
  await cardOf(settings).getByText('Off', { exact: true }).waitFor()
  await ui.pane.waitFor({ state: 'detached' })
  await ui.paneButton.waitFor({ state: 'detached' })
  await until(() => request.cancelled)
  assert.deepEqual(JSON.parse(await readSettings()), { version: 1, 'quote-ask': { enabled: false } })
  assert.equal(await ui.draft(), '> Some words\n\n ')
  const { x, y } = await ui.select('Some words')
  await ui.page.mouse.click(x, y, { button: 'right' })
  assert.equal(await ui.page.getByRole('menu').count(), 0)

  await switchOf(settings, false).click()
  await ui.pick('Ask in side chat', 'Some words')
  await fx.ask(ui, 'Back?')
  assert.equal(await ui.pane.getByRole('tab').count(), 1)
})

test('a hand edit applies live, as an editor on Windows saves it, and the page keeps its comments', async () => {
  const { ui } = await fx.conversation('Hello', 'Some words.')
  const settings = await settingsPage()
  await writeSettings(
    '\ufeff{\r\n  // mine\r\n  "Quote-Ask": { "Shortcut": "ctrl + alt + k", "translateTo": "Welsh", },\r\n}\r\n',
  )
  await until(async () => (await cardOf(settings).getByLabel('Translate into').inputValue()) === 'Welsh')
  assert.match(lastText(await fx.rig.model.requestAfter(() => ui.pick('Translate', 'Some words'))), /into Welsh\.$/)
  await ui.button('Close side chat').click()
  await ui.page.keyboard.press('Control+Alt+k')
  await ui.pane.waitFor()

  await settings.page.getByLabel('Keyboard shortcut').fill('Alt+J')
  await settings.page.keyboard.press('Enter')
  await until(async () => (await readSettings()).includes('"Shortcut": "Alt+J"'))
  assert.match(await readSettings(), /\/\/ mine\r\n/)
})

test('a value that does not fit is refused with the reason', async () => {
  const settings = await settingsPage()
  await settings.page.getByLabel('Keyboard shortcut').fill('Q')
  await settings.page.keyboard.press('Enter')
  await settings.page.getByRole('alert').getByText('quote-ask.shortcut must be a key with Ctrl').waitFor()
  assert.equal(await settings.page.getByLabel('Keyboard shortcut').inputValue(), 'Alt+Q')
})

test('a broken file keeps the last good settings, also over a restart, is named, and is never overwritten', async () => {
  const settings = await settingsPage()
  await writeSettings('{"quote-ask": {"enabled": false, "colour": 1}}')
  await switchOf(settings, false).waitFor()
  await settings.page.getByText('have no effect: quote-ask.colour').waitFor()

  const broken = '{\n  "quote-ask": {"enabled" true}\n}'
  await writeSettings(broken)
  await settings.page.getByRole('alert').getByText('line 2, column 27: colon expected').waitFor()
  await switchOf(settings, false).click()
  await settings.page.getByText('Not saved').waitFor()

  await fx.rig.host.reboot()
  const restarted = await settingsPage()
  await restarted.page.getByRole('alert').getByText('colon expected').waitFor()
  await switchOf(restarted, false).waitFor()
  assert.equal(await readSettings(), broken)

  await writeSettings('{}')
  await switchOf(restarted, true).waitFor()
  assert.equal(await restarted.page.getByRole('alert').count(), 0)
})

test('a plugin whose row is disabled has no card', async () => {
  await rebootWithPatch(
    ['quote-ask', 'openai-bridge', 'floating-assistant', 'context-layer'].map((id) => ({ id, disabled: true })),
  )
  const settings = await settingsPage()
  await settings.page.getByText("No plugin's row is enabled").waitFor()
  assert.equal(await settings.page.getByRole('switch').count(), 0)
})

test('a plugin that lacks a host service is not started, and its card says which', async () => {
  await rebootWithPatch([{ id: 'agent-presets', disabled: true }])
  const settings = await settingsPage()
  await cardOf(settings).getByText('Cannot run').waitFor()
  await settings.page.getByText('lacks services that the plugin needs: agentPresets.').waitFor()
})

test('a plugin that throws while starting leaves the host running, and its card shows the error', async () => {
  const built = join(fx.rig.host.home, 'profiles/web/node_modules/dsh-sidekick/dist/host')
  const [chunk] = /calls-\w+\.js/.exec(await readFile(join(built, 'quote-ask.js'), 'utf8'))
  await rm(join(built, chunk))
  await rebootWithPatch([])
  const settings = await settingsPage()
  await settings.page.getByRole('alert').getByText('The plugin failed to start: Cannot find module').waitFor()
  await fx.rig.turn(await fx.rig.newConversation(), 'Still working?')
})

test('doctor and the diagnostics say what is off and why, without a path or a key', async () => {
  const { host, folder } = fx.rig
  // The CLI finds a host by a file in the folder that each test removes.
  await host.reboot()
  await fx.rig.setAssistant({ enabled: false })
  const printed = await host.plugin('exec', 'dsh-sidekick', 'doctor').then(assert.fail, ({ message }) => message)
  const { page } = await settingsPage()
  await page.getByText('Diagnostics').click()
  const shown = await page.locator('.sk-diagnostics pre').innerText()
  for (const report of [printed.slice(printed.indexOf('Versions')), shown]) {
    assert.match(report, /host: @deepseek-ai\/dsh 0\.\d/)
    assert.match(report, /quote-ask: failed: Cannot find module '\$DSH_HOME/)
    assert.match(report, /floating-assistant: switched off/)
    assert.ok(!report.includes('scripted'))
  }
  assert.match(shown, /side panel: /)
  assert.ok(!shown.includes(folder))
})
