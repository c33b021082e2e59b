// The resident window and system notifications, with real keys and clicks on a real X desktop.
import assert from 'node:assert/strict'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { after, before, beforeEach, describe, test } from 'node:test'
import { ensureChromium, launchChromium } from '../../support/chromium.ts'
import { HOTKEY, ResidentShell } from '../../support/desktop-shell.ts'
import { Desktop, SCREEN, whyNoDesktop } from '../../support/desktop.ts'
import { lastText } from '../../support/fixture.ts'
import { Host } from '../../support/host.ts'
import { HostPage } from '../../support/page.ts'
import { asks } from '../../support/requests.ts'
import { Rig } from '../../support/rig.ts'
import { gate } from '../../support/scripted-model.ts'
import { lacking, scriptAt } from '../../support/speech.ts'
import { until } from '../../support/until.ts'

const ICON = 'plugins/floating-assistant/window/static/icon.png'
const models = [{ id: 'deepseek-v4-flash', name: 'Flash', inputModalities: ['text', 'image'] }]

describe('on a desktop', { skip: whyNoDesktop() }, () => {
  let desktop, rig, shell, browser

  before(async () => {
    desktop = await Desktop.start()
    rig = await Rig.start({ env: desktop.env, hostSettings: { 'llm-deepseek': { models } } })
    shell = new ResidentShell(rig.host, desktop)
    browser = await launchChromium()
  })
  after(async () => {
    await browser?.close()
    await rig?.close()
    await desktop?.close()
  })
  beforeEach(() => {
    rig.model.reset()
    return clickOtherApp()
  })

  const gone = () => until(async () => (await shell.processes()).length === 0)
  const browserProcess = async () => (await shell.processes()).find(({ command }) => /--app=/.test(command))
  const clickOtherApp = () => desktop.click(300, 500)
  const copiedAnswer = (text) => until(() => desktop.press('alt+c').then(async () => (await desktop.paste()) === text))

  async function resident(program = '') {
    await rig.setAssistant({ browser: program, hotkey: 'Mod+Shift+Space', resident: true })
    await until(async () => (await shell.reaches('running')).hotkey === 'Mod+Shift+Space')
    await shell.hidden()
  }

  async function send(text, ...replies) {
    rig.model.script(...replies)
    await desktop.type(text)
    return rig.model.requestAfter(() => desktop.press('Return'))
  }

  /** The header's buttons, counted from the right. */
  async function clickButton(name) {
    const { x, y, width } = await desktop.boxOf(await desktop.onTop())
    await desktop.click(x + width - 25 - 30 * ['hide', 'pin', 'main'].indexOf(name), y + 56)
  }

  async function card(t) {
    const ui = await HostPage.open(browser, rig.host.launchUrl)
    t.after(() => ui.close())
    await ui.openSettings()
    return ui.page
  }

  test('nothing runs until the switch is on, and the card then checks the hotkey', async (t) => {
    const page = await card(t)
    assert.deepEqual(await shell.processes(), [])
    await assert.rejects(rig.host.plugin('exec', 'dsh-sidekick', 'toggle'), /not resident/)
    await page.getByRole('switch', { name: 'Keep it resident' }).click()
    await page.getByRole('button', { name: 'Check the hotkey' }).click()
    await page.getByText('Press Ctrl+Shift+Space now.').waitFor()
    await shell.open()
    await page.getByText('The hotkey works.').waitFor()
    await shell.hide()

    await rig.setAssistant({ hotkey: 'Ctrl+Alt+K' })
    await page.getByText('The browser cannot bind this hotkey.').waitFor()
    await rig.setAssistant({ hotkey: 'alt + shift + k' })
    await page.getByText('The window is ready.').waitFor()
    await shell.open(() => desktop.press('alt+shift+k'))
    await shell.hide()
  })

  test('text from another app is asked about at the top right, and the answer is copied back', async () => {
    await resident()
    await desktop.copy('水獭 hold hands')
    await shell.open()
    const window = await desktop.onTop()
    assert.equal(await desktop.focused(), window)
    const { x, y, width, height } = await desktop.boxOf(window)
    assert.ok(SCREEN.width - x - width < 30 && y < 30 && width < 500 && height > 400)
    assert.equal(lastText(await send('Why?', 'To stay together.')), '> 水獭 hold hands\n\nWhy?')
    await copiedAnswer('To stay together.')
    await desktop.press(HOTKEY)
    await shell.hidden()
  })

  test('an image from another app goes to the model', async () => {
    await resident()
    await desktop.copy(await readFile(ICON), 'image/png')
    await shell.open()
    assert.match(JSON.stringify((await send('What is it?', 'A star.')).body.messages.at(-1)), /data:image\/png/)
    await copiedAnswer('A star.')
    await shell.hide()
  })

  test('leaving it hides it, while the answer streams on and the draft stays', async () => {
    await resident()
    const rest = gate()
    await shell.open()
    const request = await send('Go on', ['First half', rest, ' and the rest.'])
    await desktop.type('My draft')
    await clickOtherApp()
    await shell.hidden()
    rest.open()
    await shell.open()
    await copiedAnswer('First half and the rest.')
    assert.equal(request.cancelled, false)
    assert.equal(lastText(await send(' goes on')), 'My draft goes on')
    await shell.hide()
  })

  test('a pinned window stays, and "Open in main window" leads to the default browser', async () => {
    await resident()
    await shell.open()
    await send('Pin me', 'Pinned.')
    await copiedAnswer('Pinned.')
    const window = await desktop.onTop()
    await clickButton('pin')
    await clickOtherApp()
    await until(async () => (await desktop.focused()) === desktop.otherApp)
    // The command takes far longer to start than an unpinned window takes to go.
    await shell.open(() => rig.host.plugin('exec', 'dsh-sidekick', 'toggle'))
    assert.equal(await desktop.focused(), window)
    await clickButton('pin')
    await clickButton('main')
    await shell.hidden()
    assert.match(await until(async () => (await desktop.opened()).at(-1)), /\/#sidekick-open=session-assistant-/)
  })

  test('the list of models does not hide it, and a link in an answer opens in the default browser', async () => {
    await resident()
    await shell.open()
    const window = await desktop.onTop()
    const { x, y, height } = await desktop.boxOf(window)
    await desktop.press('alt+n')
    const url = `${rig.host.url}/linked`
    const answer = `[${'A long link. '.repeat(30)}](${url})`
    await send('Link', answer)
    await copiedAnswer(answer)
    const windows = async () => (await desktop.find('--name', '')).length
    const count = await windows()
    await desktop.click(x + 45, y + height - 41)
    await until(async () => (await windows()) > count)
    // Time enough for a window that had lost the focus to go.
    await rig.host.plugin('exec', 'dsh-sidekick', '--help')
    await desktop.press('Escape')
    await until(async () => (await windows()) === count)
    assert.equal(await desktop.onTop(), window)
    await desktop.click(x + 100, y + 207)
    await until(async () => (await desktop.opened()).includes(url))
    await shell.hide()
  })

  test("a click on the shell's notification opens the conversation, with no page of the host open", async (t) => {
    await resident()
    const id = await rig.newConversation()
    await rig.turn(id, 'Refactor', 'All renamed.')
    await desktop.clickNotification()
    const url = await until(async () => (await desktop.opened()).find((opened) => opened.endsWith(id)))
    const ui = await HostPage.open(browser, url, undefined, { launchUrl: rig.host.launchUrl })
    t.after(() => ui.close())
    await ui.conversation.getByText('All renamed.').waitFor()
  })

  test('a question that the assistant asks while hidden notifies, and a click brings the window back', async () => {
    await resident()
    const [later, { tool, input }] = [gate(), asks({ question: 'Which name?' })]
    await shell.open()
    await send('Name it', [later, { tool: 'mcp_call', input: { tool, arguments: input } }])
    await shell.hide()
    later.open()
    await shell.open(() => desktop.clickNotification())
    await shell.hide()
    for (const { sessionId } of await rig.conversations()) await rig.host.api('session.cancel', { sessionId })
  })

  test("the window's link answers nobody without its credential, and the browser listens on no port", async () => {
    await resident()
    const ours = await shell.listeningPorts([rig.host.process.pid])
    const [port, ...others] = ours.filter((one) => ![Number(new URL(rig.host.url).port), rig.bridgePort].includes(one))
    assert.deepEqual(others, [])
    const reply = await fetch(`http://127.0.0.1:${port}/wrong/call/floating-assistant.models`, { method: 'POST' })
    assert.equal(reply.status, 403)
    const processes = await shell.processes()
    assert.deepEqual(await shell.listeningPorts(processes.map(({ pid }) => pid)), [])
    assert.ok(processes.every(({ command }) => !command.includes(`127.0.0.1:${port}`)))
  })

  test('it comes back after a crash of the browser or of its page', async () => {
    await resident()
    const renderer = async () =>
      (await shell.processes()).find(({ command }) => command.includes('--extension-process'))
    for (const victim of [browserProcess, renderer]) {
      const { pid } = await browserProcess()
      process.kill((await victim()).pid, 'SIGKILL')
      await until(async () => ![pid, undefined].includes((await browserProcess())?.pid))
      await resident()
      await shell.open()
      await shell.hide()
    }
  })

  test('50 quick toggles of the plugin leave one window that works, and switching it off leaves no process', async () => {
    await resident()
    for (let toggle = 0; toggle < 50; toggle++) for (const enabled of [false, true]) await rig.setAssistant({ enabled })
    await resident()
    await until(async () => (await shell.processes()).filter(({ command }) => /--app=/.test(command)).length === 1)
    await shell.open()
    await shell.hide()
    await rig.setAssistant({ enabled: false })
    await gone()
    await rig.setAssistant({ enabled: true })
  })

  test('the tray icon shows the window, opens DSH, and quits', async () => {
    await resident()
    await shell.open(() => desktop.pickFromTray(0, 3))
    await shell.hide()
    await desktop.pickFromTray(1, 3)
    await until(async () => (await desktop.opened()).at(-1) === new URL(rig.host.launchUrl).href)
    await desktop.pickFromTray(2, 3)
    await gone()
    assert.match(await readFile(rig.settingsFile, 'utf8'), /"resident": false/)
  })

  test('a click on a notification from the page alone opens the conversation', async (t) => {
    await rig.setAssistant({ resident: false })
    await gone()
    const [elsewhere, id] = [await rig.newConversation(), await rig.newConversation()]
    await rig.turn(elsewhere, 'Elsewhere', 'Nothing here.')
    const page = await desktop.browse(`${rig.host.url}/#sidekick-open=${elsewhere}`)
    t.after(() => page.context().close())
    await page.getByText('Nothing here.').waitFor()
    await rig.turn(id, 'Tidy up', 'All tidy.')
    await desktop.clickNotification()
    await page.locator('[data-chat-flow]').getByText('All tidy.').waitFor()
  })

  test('a question is spoken into the window', { skip: lacking('flite', 'pocketsphinx_continuous') }, async () => {
    const [speech, grammar] = ['speech.wav', 'phrases.jsgf'].map((name) => join(rig.folder, name))
    await desktop.run('flite', '-voice', 'slt', '-t', 'tell me a story', '-o', speech)
    await writeFile(grammar, '#JSGF V1.0; grammar phrases; public <phrase> = good morning | tell me a story;')
    const microphone = `--use-fake-device-for-media-stream --use-file-for-fake-audio-capture=${speech}%noloop`
    const recogniser = `tail -c +45 | pocketsphinx_continuous -infile /dev/stdin -jsgf ${grammar} -logfn /dev/null`
    const whisperCommand = await scriptAt(join(rig.folder, 'whisper'), recogniser)
    await rig.setAssistant({ whisperCommand, whisperModelFile: grammar, sendSpoken: true, readAloud: 'never' })
    await resident(await scriptAt(join(rig.folder, 'hearing'), `exec "${await ensureChromium()}" "$@" ${microphone}`))
    await shell.open()
    const talk = () => desktop.run('xdotool', 'keydown', 'alt+v', 'sleep', '4', 'keyup', 'alt+v')
    assert.match(lastText(await rig.model.requestAfter(talk)), /tell me a story$/)
    await shell.hide()
    await rig.setAssistant({ resident: false })
  })

  test('the card says that the browser is missing, or keeps ending', async (t) => {
    const [page, program] = [await card(t), join(rig.folder, 'crashing')]
    await rig.setAssistant({ browser: join(rig.folder, 'missing'), resident: true })
    await page.getByText('There is no program at the path given for the browser.').waitFor()
    await scriptAt(program, 'echo "Out of luck" >&2; exit 3')
    await rig.setAssistant({ browser: program })
    await page.getByText(/The browser keeps ending.*code 3\. Out of luck/).waitFor()
    await rig.setAssistant({ resident: false })
  })

  test('a second host leaves the window alone, takes over from a killed one, and needs a display', async (t) => {
    await resident()
    const { pid } = await browserProcess()
    const env = {
      ...desktop.env,
      HOME: join(rig.folder, 'user'),
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: rig.model.url,
    }
    const second = await Host.on({ home: rig.host.home, cwd: rig.workspace, env })
    t.after(() => second.stop())
    await second.boot()
    const secondShell = new ResidentShell(second, desktop)
    await secondShell.reaches('elsewhere')
    assert.equal((await browserProcess()).pid, pid)

    await rig.host.stop('SIGKILL')
    await secondShell.reaches('running')
    await secondShell.open()
    await second.stop('SIGKILL')
    await gone()

    rig.host.setEnv({ DISPLAY: '' })
    await rig.host.boot()
    assert.equal((await shell.reaches('failed')).failure.code, 'no-display')
  })
})
