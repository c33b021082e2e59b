import assert from 'node:assert/strict'
import { test } from 'node:test'
import { assertExtends, Fixture, lastText } from '../support/fixture.ts'
import { gate, textOf } from '../support/scripted-model.ts'
import { until } from '../support/until.ts'

const models = [
  { id: 'deepseek-v4-flash', name: 'Flash', inputModalities: ['text', 'image'] },
  { id: 'deepseek-v4-pro', name: 'Pro' },
  { id: 'small', name: 'Small', contextWindow: 24_000, maxTokens: 2000 },
]
const fx = new Fixture({ hostSettings: { 'llm-deepseek': { models } } })
const ASK = 'Ask in side chat'
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

const textsOf = (request, role) => request.body.messages.filter((message) => message.role === role).map(textOf)
const chooseModel = async (ui, label) => {
  await ui.pane.getByRole('combobox').selectOption({ label })
  await ui.pane.locator('option:checked', { hasText: label }).waitFor({ state: 'attached' })
}

test("a side request is the main conversation's last request with more appended, and so is each follow-up", async () => {
  await fx.rig.writeFiles({ 'a.txt': 'alpha' })
  const read = [{ thinking: 'Look first.' }, { tool: 'read', input: { file_path: 'a.txt' } }]
  const { ui } = await fx.conversation('Read it', read, 'It says alpha.')
  const main = fx.lastRequest
  await ui.pick(ASK, 'says alpha')
  const first = await fx.ask(ui, 'Is {{this}} right?', read, [{ thinking: 'Sure.' }, 'Yes.'])
  const afterTool = fx.lastRequest
  const followUp = await fx.ask(ui, 'Really?')

  assertExtends(first, main)
  assertExtends(afterTool, first)
  assertExtends(followUp, afterTool)
  assert.equal(first.headers['x-deepseek-harness-session-id'], main.headers['x-deepseek-harness-session-id'])
  assert.match(lastText(first), /The main task is not yours to continue[^]*Is \{\{this\}\} right\?$/)
  assert.deepEqual(followUp.body.messages.at(-2), { role: 'assistant', content: 'Yes.', reasoning_content: 'Sure.' })
})

test('a follow-up knows what the main conversation has said since', async () => {
  const { id, ui } = await fx.conversation('First', 'One.')
  await ui.paneButton.click()
  await fx.ask(ui, 'Side question', 'Side answer.')
  await fx.rig.turn(id, 'Second', 'Two.')
  const main = fx.lastRequest
  const followUp = await fx.ask(ui, 'And now?')
  assertExtends(followUp, main)
  assert.deepEqual(textsOf(followUp, 'assistant'), ['One.', 'Two.', 'Side answer.'])
})

test('a tool call that the main agent is waiting on goes as text, and the main turn ends normally', async () => {
  const { id, ui } = await fx.conversation('Hello', 'Hi.')
  const wait = { tool: 'bash', input: { command: 'until [ -f go ]; do sleep 0.05; done', description: 'Wait for go' } }
  await fx.rig.startTurn(id, 'Wait for it', ['Waiting now.', wait])
  const main = fx.lastRequest
  await ui.conversation.getByText('Wait for go').waitFor()
  await ui.paneButton.click()
  const side = await fx.ask(ui, 'What is it doing?')
  assertExtends(side, main)
  assert.ok(side.body.messages.every((message) => !message.tool_calls))
  assert.match(lastText(side), /Waiting now\.[^]*<tool-call>bash .*until \[ -f go \]/)

  fx.rig.model.script('Went.')
  await fx.rig.writeFiles({ go: '' })
  await ui.conversation.getByText('Went.').waitFor()
})

test('a compacted conversation is shared as compacted, and a quote from before brings its message along', async () => {
  const { id, ui } = await fx.conversation(
    'Start',
    `The opening words. ${'Padding text here. '.repeat(900)}The lost detail. ${'Tail. '.repeat(200)}`,
  )
  await fx.rig.turn(id, 'Next', 'Short.')
  fx.rig.model.script('A summary of it all.')
  await ui.mainComposer.fill('/compact')
  await fx.rig.model.requestAfter(() => ui.mainComposer.press('Enter'))
  await until(async () => (await fx.rig.log(id)).some(({ type }) => type === 'compaction/end'))

  await ui.pick(ASK, 'lost detail')
  const side = await fx.ask(ui, 'What was it?')
  await fx.rig.turn(id, 'Continue')
  const shared = side.body.messages.slice(0, -1)
  assert.deepEqual(fx.lastRequest.body.messages.slice(0, shared.length), shared)
  assert.match(JSON.stringify(shared), /A summary of it all/)
  assert.doesNotMatch(JSON.stringify(shared), /lost detail/)
  assert.equal(/<message>([^]*)<\/message>/.exec(lastText(side))[1].length, 12_000)
})

test('a conversation with no message yet can be asked about, with the default model and our own tools', async () => {
  const ui = await fx.open(await fx.rig.newConversation())
  await ui.mainComposer.waitFor()
  await until(async () => {
    await ui.page.keyboard.press('Alt+q')
    return ui.pane.isVisible()
  })
  const { body } = await fx.ask(ui, 'Anything?')
  assert.equal(body.model, 'deepseek-v4-flash')
  assert.deepEqual(
    body.tools.map((tool) => tool.function.name),
    ['read', 'grep', 'glob'],
  )
})

test('removing a quote hides that occurrence from the model, and adding it again brings it back', async () => {
  const { ui } = await fx.conversation('Go', 'A **red** fox, a [red](https://example.test/x) hen and a red ant.')
  await ui.pick(ASK, 'red', { occurrence: 1 })
  await ui.pick(ASK, 'ant')
  const first = await fx.ask(ui, 'Which?')

  await ui.button('View the whole quote').first().click()
  assert.equal(await ui.pane.getByRole('blockquote').innerText(), 'red')
  await ui.button('Remove quote').first().click()
  await ui.pane.getByText('1 removed quote is hidden').waitFor()
  const hidden = await fx.ask(ui, 'And now?')
  assert.equal(
    textsOf(hidden, 'assistant')[0],
    'A **red** fox, a [[quote removed]](https://example.test/x) hen and a red ant.',
  )
  assert.match(
    textsOf(hidden, 'user').at(-2),
    /<quote>\[quote removed\]<\/quote>[^]*<before>A red fox, a \[quote removed\] hen/,
  )

  await ui.pick(ASK, 'red', { occurrence: 1 })
  const restored = await fx.ask(ui, 'Again?')
  assertExtends(restored, first)
  assert.match(lastText(restored), /<selected>red<\/selected>/)
})

test('a removed quote of tool output is hidden too, until Restore', async () => {
  await fx.rig.writeFiles({ 'list.txt': 'keep one\ndrop two\ndrop three\nkeep four\n' })
  const { ui } = await fx.conversation('Go', { tool: 'read', input: { file_path: 'list.txt' } }, 'Seen.')
  const main = fx.lastRequest
  await ui.conversation.getByText('Read', { exact: true }).click()
  await ui.pick(ASK, 'drop two', { through: 'drop three' })
  await ui.button('Remove quote').click()
  assert.match(textsOf(await fx.ask(ui, 'Well?'), 'tool')[0], /1: keep one\n2: \[quote removed\]\n4: keep four/)
  await ui.button('Restore').click()
  assertExtends(await fx.ask(ui, 'Now?'), main)
})

test('another model in the side chat changes neither the main one nor the default, and gets no image it cannot take', async () => {
  const { id, ui } = await fx.conversation('Hello', 'Hi.')
  const content = [
    { type: 'text', text: 'Look' },
    { type: 'image', mediaType: 'image/png', data: PIXEL },
  ]
  const main = await fx.rig.model.requestAfter(() =>
    fx.rig.host.api('session.prompt', { sessionId: id, mode: 'queue', content }),
  )
  await fx.rig.idle(id)
  await ui.paneButton.click()
  assertExtends(await fx.ask(ui, 'Same model'), main)

  await chooseModel(ui, 'Pro')
  const side = await fx.ask(ui, 'Other model')
  assert.equal(side.body.model, 'deepseek-v4-pro')
  assert.ok(textsOf(side, 'user').includes('Look[An image that this model cannot see.]'))
  for (const conversation of [id, await fx.rig.newConversation()]) {
    await fx.rig.turn(conversation, 'Main again')
    assert.equal(fx.lastRequest.body.model, 'deepseek-v4-flash')
  }
})

test('the side chat follows a model that was picked for the main conversation but not used yet', async (t) => {
  const { id, ui } = await fx.conversation('Hello', 'Hi.')
  const pick = (model) =>
    fx.rig.host.api('session.selectModel', { sessionId: id, provider: 'deepseek-official', model })
  await pick('deepseek-v4-pro')
  t.after(() => pick('deepseek-v4-flash'))
  await ui.paneButton.click()
  assert.equal((await fx.ask(ui, 'Which model?')).body.model, 'deepseek-v4-pro')
})

async function longConversation() {
  const id = await fx.rig.newConversation()
  for (let turn = 0; turn < 10; turn++)
    await fx.rig.turn(id, `Topic ${turn}. ${'Some words. '.repeat(900)}`, `Reply ${turn}.`)
  const ui = await fx.open(id)
  await ui.paneButton.click()
  return ui
}

test('a conversation too long for the model is trimmed from its start, with a note', async () => {
  const ui = await longConversation()
  await chooseModel(ui, 'Small')
  const side = await fx.ask(ui, 'Sum up')
  const replies = textsOf(side, 'assistant')
  assert.ok(!replies.includes('Reply 0.') && replies.includes('Reply 9.'))
  assert.ok(JSON.stringify(side.body).length / 4 + side.body.max_tokens < 24_000)
  await ui.pane.getByText('sees a trimmed copy').waitFor()
})

test('when the provider says that the request is too long after all, it is trimmed and sent again', async () => {
  const ui = await longConversation()
  const refused = await fx.ask(
    ui,
    'Sum up',
    { status: 400, message: "This model's maximum context length is 30000 tokens." },
    'Fits now.',
  )
  assert.ok(fx.lastRequest.body.messages.length < refused.body.messages.length)
  await ui.pane.getByText('Fits now.').waitFor()
  await ui.pane.getByText('sees a trimmed copy').waitFor()
  const accepted = fx.lastRequest.body.messages
  assert.deepEqual((await fx.ask(ui, 'More')).body.messages.slice(0, accepted.length), accepted)
})

test("the main conversation's log, queue and next request are what they would be without a side chat", async () => {
  await fx.rig.writeFiles({ 'sub/code.txt': 'old', 'sub/AGENTS.md': 'Nested rule.' })
  const { id, ui } = await fx.conversation('Hello', 'Hi.')
  const end = gate()
  await fx.rig.startTurn(id, 'Work', ['Working', end])
  const running = fx.lastRequest
  await fx.rig.host.api('session.prompt', {
    sessionId: id,
    mode: 'queue',
    content: [{ type: 'text', text: 'Edit it' }],
  })
  await ui.conversation.getByText('Working').waitFor()
  const log = await fx.rig.log(id)

  await ui.paneButton.click()
  await fx.ask(ui, 'Side marker', { tool: 'read', input: { file_path: 'sub/code.txt' } }, 'Side marker answer.')
  assert.match(lastText(fx.lastRequest), /1: old/)
  assert.deepEqual(await fx.rig.log(id), log)

  fx.rig.model.script(
    { tool: 'edit', input: { file_path: 'sub/code.txt', old_string: 'old', new_string: 'new' } },
    'Over.',
  )
  const next = await fx.rig.model.requestAfter(end.open)
  assertExtends(next, running)
  assert.deepEqual(next.body.messages.slice(running.body.messages.length).map(textOf), ['Working', 'Edit it'])
  await ui.conversation.getByText('Over.').waitFor()
  assert.match(textsOf(fx.lastRequest, 'tool')[0], /requires reading/)
})
