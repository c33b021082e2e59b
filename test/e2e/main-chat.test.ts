import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fixture, lastText } from '../support/fixture.ts'
import { hasFocus } from '../support/focus.ts'
import { gate, textOf } from '../support/scripted-model.ts'
import { until } from '../support/until.ts'

const fx = new Fixture()
const ADD = 'Add to conversation'

const sendMain = (ui) => fx.rig.model.requestAfter(() => ui.mainComposer.press('Enter'))
const userTexts = (request) => request.body.messages.filter(({ role }) => role === 'user').map(textOf)

test('"Add to conversation" attaches several quotes to the next main message, and says which of equal words', async () => {
  const { ui } = await fx.conversation('Go', 'Use a queue, then drain the queue {{slowly}}.')
  await ui.pick(ADD, '{{slowly}}')
  await ui.pick(ADD, 'queue', { occurrence: 1 })
  await until(() => hasFocus(ui.mainComposer))
  await ui.page.keyboard.type('Why?')
  assert.equal(await ui.draft(), '@“{{slowly}}” @“queue” Why?')
  const lines = userTexts(await sendMain(ui))
    .at(-1)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  assert.deepEqual(lines, [
    '> {{slowly}}',
    '> queue',
    '> (in: …Use a queue, then drain the «queue» {{slowly}}.…)',
    'Why?',
  ])
})

test('a quote goes in at the caret, and its text is still in the draft after a reload', async () => {
  const { ui } = await fx.conversation('Go', 'Use a queue.')
  await ui.mainComposer.fill('Before after')
  await ui.mainComposer.evaluate((field) => field.setSelectionRange(7, 7))
  await ui.pick(ADD, 'a queue')
  assert.equal(await ui.draft(), 'Before @“a queue” after')
  await ui.page.reload()
  await until(async () => (await ui.draft()) === 'Before \n> a queue\n\n after')
})

test('"Send to main chat" adds the answer to the draft and sends nothing', async () => {
  const { ui } = await fx.conversation('Go', 'Use a queue.')
  await ui.mainComposer.fill('My notes')
  await ui.paneButton.click()
  await fx.ask(ui, 'Which kind?', [{ thinking: 'Hmm.' }, 'A **ring** buffer.'])
  await ui.button('Send to main chat').click()
  await until(() => hasFocus(ui.mainComposer))
  assert.equal(await ui.draft(), 'My notes\n\nA **ring** buffer.')
  assert.equal(fx.rig.model.requests.length, 2)
})

test('while a question of the agent hides the message box, a toast says where a quote went', async () => {
  const { id, ui } = await fx.conversation('Go', 'Use a queue.')
  const questions = [{ id: 'q', question: 'Which one?', options: [{ label: 'Left' }, { label: 'Right' }] }]
  await fx.rig.startTurn(id, 'Ask me', { tool: 'ask_user_question', input: { questions } })
  await ui.page.getByText('Left', { exact: true }).waitFor()
  await ui.pick(ADD, 'a queue')
  await ui.page.getByText('Added to your draft').waitFor()
  await fx.rig.host.api('session.cancel', { sessionId: id })
  await ui.mainComposer.waitFor()
  assert.equal(await ui.draft(), '@“a queue” ')
})

test('"Keep as a conversation" forks at default permissions, with an empty queue and the exchange as one message', async () => {
  const { rig } = fx
  const { id, ui } = await fx.conversation('Design it', 'Use a queue.')
  await ui.mainComposer.fill('/permission danger-full-access')
  await ui.mainComposer.press('Enter')
  const permissionOf = async (sessionId) =>
    (await rig.host.api('session.history', { sessionId })).projections.values.permissions.currentValue
  await until(async () => (await permissionOf(id)) === 'danger-full-access')
  const mainEnd = gate()
  await rig.startTurn(id, 'Build it', [mainEnd, 'Built.'])
  await rig.host.api('session.prompt', {
    sessionId: id,
    mode: 'queue',
    content: [{ type: 'text', text: 'Queued for main' }],
  })

  await ui.pick('Ask in side chat', 'a queue')
  await fx.ask(ui, 'Which kind?', 'A ring buffer.')
  await fx.ask(ui, 'Not this one', 'Left out.')
  const before = (await rig.conversations()).map(({ sessionId }) => sessionId)
  await ui.button('Keep as a conversation').first().dblclick()
  await ui.conversation.getByText('quote-ask').waitFor()
  const forks = (await rig.conversations()).filter(({ sessionId }) => !before.includes(sessionId))
  assert.equal(forks.length, 1)
  assert.equal(await permissionOf(forks[0].sessionId), 'workspace-write')
  assert.equal(await permissionOf(id), 'danger-full-access')
  mainEnd.open()
  await until(() => lastText(fx.lastRequest) === 'Queued for main')
  await rig.idle(id)

  // It must outlast a restart, and need nothing of ours.
  await ui.page.close()
  await rig.host.stop()
  await rig.writeFiles({ [rig.settingsFile]: '{"quote-ask": {"enabled": false}}' })
  await rig.host.boot()
  await rig.turn(forks[0].sessionId, 'Go on')
  const texts = userTexts(fx.lastRequest)
  const kept = texts.filter((text) => text.includes('ring buffer'))
  assert.equal(kept.length, 1)
  assert.match(
    kept[0],
    /<selected>a queue<\/selected>[^]*Which kind\?<\/question>\n\n<answer>A ring buffer\.<\/answer>$/,
  )
  assert.ok(texts.includes('Design it') && texts.includes('Go on'))
  assert.ok(!texts.includes('Queued for main'))
  await rig.writeFiles({ [rig.settingsFile]: '{}' })
})

test('keeping a side chat before the main one has finished a turn says why it cannot', async () => {
  const id = await fx.rig.newConversation()
  const mainEnd = gate()
  await fx.rig.startTurn(id, 'First message', [mainEnd, 'Reply.'])
  const ui = await fx.open(id)
  await ui.paneButton.click()
  await fx.ask(ui, 'Early question')
  await ui.button('Keep as a conversation').click()
  await ui.pane.getByRole('alert').getByText('no finished turn').waitFor()
  mainEnd.open()
  await fx.rig.idle(id)
})
