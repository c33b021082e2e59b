import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { AssistantUi } from '../../support/assistant.ts'
import { assertExtends, Fixture, lastText } from '../../support/fixture.ts'
import { hasFocus } from '../../support/focus.ts'
import { mcpCall, stubServer, toolSearch } from '../../support/mcp/servers.ts'
import { layersOf, toolNames } from '../../support/prompt.ts'
import { asks, bash, toolResults } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const models = [
  { id: 'deepseek-v4-flash', name: 'Flash' },
  { id: 'seeing', name: 'Seeing', inputModalities: ['text', 'image'] },
]
const fx = new Fixture({ hostSettings: { 'llm-deepseek': { models } } })

const results = () => toolResults(fx.lastRequest)
const found = ({ tool, input }) => ({ tool: 'mcp_call', input: { tool, arguments: input } })
const hostPage = (id?) => fx.open(id, { permissions: ['clipboard-read', 'clipboard-write'] })
const copy = (ui, text) => ui.page.evaluate((copied) => navigator.clipboard.writeText(copied), text)

async function asked(text, ...replies) {
  const ui = await fx.open()
  await ui.composerFocused()
  const assistant = await AssistantUi.open(ui)
  fx.rig.model.script(...replies)
  await fx.rig.model.requestAfter(() => assistant.ask(text))
  return { ui, assistant }
}

afterEach(async () => {
  await fx.rig.setAssistant({ model: '', reasoningEffort: '' })
  await fx.rig.setContext({ enabled: true })
})

test('the first request is under 3 KB, with the persona and without skills, instruction files or coding tools', async () => {
  await fx.rig.writeFiles({
    [join(fx.rig.host.home, 'AGENTS.md')]: 'Use tabs.',
    [join(fx.rig.host.home, 'skills/release/SKILL.md')]: '---\nname: release\ndescription: Cut one\n---\nSteps',
  })
  const { assistant } = await asked('Hello', 'Hi.')
  await assistant.answered('Hi.')
  const { body } = fx.lastRequest
  assert.ok(Buffer.byteLength(JSON.stringify(body)) < 3000, JSON.stringify(body))
  assert.deepEqual(body.messages.slice(1), [{ role: 'user', content: 'Hello' }])
  assert.deepEqual(Object.keys(layersOf(fx.lastRequest)).sort(), ['assistant-soul', 'date', 'mcp-servers'])
  assert.deepEqual(toolNames(fx.lastRequest), ['forget', 'mcp_call', 'recall', 'remember', 'tool_search'])
})

test('an earlier conversation is picked up after a restart, still slim, and opens in the main window', async () => {
  const { assistant: first } = await asked('About otters', 'They hold hands.')
  await first.answered('They hold hands.')
  const before = fx.lastRequest
  await fx.rig.restart()

  const ui = await hostPage()
  const assistant = await AssistantUi.open(ui)
  await assistant.button('Earlier conversations').click()
  await assistant.button(/^About otters/).click()
  await assistant.answered('They hold hands.')
  fx.rig.model.script(bash('touch by-assistant'), 'No shell.')
  await assistant.ask('Run something')
  await assistant.answered('No shell.')
  assertExtends(fx.lastRequest, before)
  assert.match(results()[0], /bash is not available here/)

  await assistant.button('Open in main window').click()
  await ui.conversation.getByText('No shell.').waitFor()
  await assistant.dialog.waitFor({ state: 'detached' })
})

test("it finds and uses its own files and the user's MCP tools, with approvals and questions in the window", async () => {
  await fx.rig.setServers({ stub: stubServer() })
  await fx.rig.writeFiles({ 'code.ts': 'PROJECT', [fx.rig.stateFile('rules.json')]: '{"ask": ["mcp__stub"]}' })
  const { assistant } = await asked(
    'Take a note',
    toolSearch('write a file'),
    [
      found({ tool: 'write', input: { file_path: 'todo.md', content: 'Milk' } }),
      found({ tool: 'read', input: { file_path: join(fx.rig.workspace, 'code.ts') } }),
      { tool: 'remember', input: { fact: 'Drinks tea' } },
      mcpCall('stub__whoami'),
      found(asks({ question: 'Which shop?', options: ['Near', 'Cheap'] })),
    ],
    'Noted.',
  )
  await assistant.dialog.getByText('Allow mcp__stub__whoami?').waitFor()
  assert.match(results()[0], /^\{"tool":"write"/)
  assert.ok(await assistant.dialog.getByText('Working…').isHidden())
  await assistant.button('Allow once').click()
  await assistant.dialog.getByRole('radio', { name: 'Cheap' }).check()
  await assistant.button('Submit').click()
  await assistant.answered('Noted.')
  assert.equal(await readFile(fx.rig.stateFile('assistant/todo.md'), 'utf8'), 'Milk')
  assert.ok(existsSync(fx.rig.stateFile('memory/user.md')))
  assert.match(results().slice(1).join('\n'), /^.*Only the files in[^]*"pid"[^]*Cheap/)
})

test('hiding returns the focus, keeps the draft and lets the answer stream on; a pin keeps it; Stop stops', async () => {
  const ui = await hostPage(await fx.chat('Hello'))
  const assistant = new AssistantUi(ui.page)
  const rest = gate()
  fx.rig.model.script(['First half', rest, ' and the rest.'], ['Never ending', gate()])
  await ui.page.getByRole('button', { name: 'Assistant', exact: true }).waitFor()
  await ui.mainComposer.press('Alt+a')
  await assistant.ask('Go')
  await assistant.dialog.getByText('First half').waitFor()
  await ui.page.keyboard.type('A draft')
  await ui.page.keyboard.press('Escape')
  await assistant.dialog.waitFor({ state: 'detached' })
  assert.ok(await hasFocus(ui.mainComposer))
  rest.open()

  await ui.page.keyboard.press('Alt+a')
  await assistant.answered('First half and the rest.')
  assert.equal(await assistant.message.inputValue(), 'A draft')
  await assistant.button('Keep open').click()
  await ui.mainComposer.click()
  const request = await fx.rig.model.requestAfter(() => assistant.message.press('Enter'))
  await assistant.button('Stop').click()
  await until(() => request.cancelled)
  await assistant.button('Keep open').click()
  await ui.mainComposer.click()
  await assistant.dialog.waitFor({ state: 'detached' })
})

test('new clipboard text is offered once, dropped with one key, acted on with one key, and the answer copied with one', async () => {
  const ui = await hostPage()
  await copy(ui, 'A password')
  const assistant = await AssistantUi.open(ui)
  await assistant.clip.getByText('A password').waitFor()
  await ui.page.keyboard.press('Backspace')
  await assistant.clip.waitFor({ state: 'detached' })
  const reopen = async () => {
    await ui.page.keyboard.press('Escape')
    await AssistantUi.open(ui)
  }
  await reopen()
  await assistant.ask('Hello')
  await assistant.answered('Done.')
  assert.equal(lastText(fx.lastRequest), 'Hello')

  await copy(ui, '今天 {{天气}}\n很好')
  await reopen()
  await assistant.clip.waitFor()
  assert.equal(fx.rig.model.requests.length, 1)
  fx.rig.model.script('Fine **weather**.')
  await ui.page.keyboard.press('Alt+2')
  await assistant.answered('Fine weather.')
  assert.equal(
    lastText(fx.lastRequest),
    '> 今天 {{天气}}\n> 很好\n\nTranslate this into English. Give only the translation.',
  )
  await ui.page.keyboard.press('Alt+c')
  await assistant.dialog.getByRole('status').getByText('Copied').waitFor()
  assert.equal(await ui.page.evaluate(() => navigator.clipboard.readText()), 'Fine **weather**.')
})

test("a copied image is held back from a model that cannot see, one that can is offered, and the host's default stays", async () => {
  const ui = await hostPage()
  await ui.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(3000, 40)
    canvas.getContext('2d').fillRect(0, 0, 20, 20)
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': await canvas.convertToBlob() })])
  })
  const assistant = await AssistantUi.open(ui)
  await assistant.dialog.getByText('Flash does not take images.').waitFor()
  assert.ok(await assistant.button('Send').isDisabled())
  await assistant.button('Use Seeing').click()
  await assistant.dialog.getByText('Flash does not take images.').waitFor({ state: 'detached' })
  assert.ok(await hasFocus(assistant.message))
  await assistant.dialog.getByLabel('Effort').selectOption('max')
  await until(async () => (await assistant.dialog.getByLabel('Effort').inputValue()) === 'max')
  await assistant.ask('What is this?')
  await assistant.answered('Done.')
  await assistant.dialog.getByRole('log').getByRole('img').waitFor()
  assert.deepEqual([fx.lastRequest.body.model, fx.lastRequest.body.reasoning_effort], ['seeing', 'max'])
  assert.match(JSON.stringify(fx.lastRequest.body.messages), /data:image\/jpeg;base64/)
  await fx.chat('In the main window')
  assert.equal(fx.lastRequest.body.model, 'deepseek-v4-flash')
})

test('a failed question is tried again with one click, without what has been copied since', async () => {
  const ui = await hostPage()
  await copy(ui, 'The first clip')
  const assistant = await AssistantUi.open(ui)
  fx.rig.model.script({ status: 401, message: 'No key' }, 'At last.')
  await assistant.button('Explain').click()
  await assistant.answered('No key')
  await ui.page.keyboard.press('Escape')
  await copy(ui, 'A password')
  await AssistantUi.open(ui)
  await assistant.clip.waitFor()
  await assistant.button('Retry').click()
  await assistant.answered('At last.')
  assert.match(JSON.stringify(fx.lastRequest.body), /The first clip/)
  assert.equal(lastText(fx.lastRequest), 'Try again.')
})

test('the list of conversations gives way to an answer, and leaves the keys working', async () => {
  const { assistant } = await asked('About voles', 'Small.')
  await assistant.answered('Small.')
  await assistant.button('Earlier conversations').click()
  await assistant.button(/^About voles/).press('Enter')
  assert.ok(await hasFocus(assistant.message))
  await assistant.button('Earlier conversations').click()
  await assistant.ask('And shrews?')
  await assistant.answered('Done.')
})

test('it opens beside a side chat, and not over it', async () => {
  const { ui } = await fx.conversation('Hello', 'Some words.')
  await ui.pick('Ask in side chat', 'words')
  const { x, width } = await (await AssistantUi.open(ui)).dialog.boundingBox()
  assert.ok(x > 0 && x + width < (await ui.pane.boundingBox()).x)
})

test('with context-layer off it is still slim, and says that memory is off', async () => {
  await fx.rig.setContext({ enabled: false })
  const { assistant } = await asked('Hello')
  await assistant.dialog.getByText('Memory is off').waitFor()
  assert.deepEqual(toolNames(fx.lastRequest), ['ask_user_question'])
  assert.ok(JSON.stringify(fx.lastRequest.body).length < 3000)
})
