import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { Fixture, lastText } from '../../support/fixture.ts'
import { asks, needsApproval, toolResults, write } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture({
  prepare: async () => {
    const outside = join(fx.rig.folder, 'outside.txt')
    await fx.rig.writeFiles({ 'open.txt': 'needle in the open', '.env': 'needle SECRET', [outside]: 'needle OUTSIDE' })
    await symlink(outside, join(fx.rig.workspace, 'link.txt'))
  },
})

const limitedPhone = (id?) => fx.phone(id, { level: 'limited' })
const touch = (name) => ({ tool: 'bash', input: { command: `touch ${name}`, description: 'Make a file' } })
const read = (path) => ({ tool: 'read', input: { file_path: path } })
const wasMade = (name) => existsSync(join(fx.rig.workspace, name))
const request = (desktop) => desktop.page.getByRole('alert', { name: 'Code for a limited device' })

async function enterCode(phone, code) {
  await phone.page.getByLabel('Code from the computer').fill(code)
  await phone.button('Confirm').tap()
}

test('its turn can only read the workspace, less secrets, and the model is told why; the next desktop turn is free', async () => {
  const id = await fx.chat('Limits')
  const phone = await limitedPhone(id)
  const grep = { tool: 'grep', input: { pattern: 'needle', include: '{*,.*}' } }
  const refused = [
    touch('ran'),
    needsApproval('touch ran'),
    write,
    read('.env'),
    read('link.txt'),
    read('../outside.txt'),
  ]
  fx.rig.model.script([read('open.txt'), grep, ...refused], 'Looked.')
  const first = await fx.rig.model.requestAfter(() => phone.send('Look around'))
  await phone.answered('Looked.')
  assert.match(lastText(first), /you can only read, because .* limited rights/)
  const [opened, found, ...refusals] = toolResults(fx.lastRequest)
  for (const result of [opened, found]) assert.match(result, /needle in the open/)
  assert.equal(refusals.filter((text) => text.includes('limited rights')).length, refused.length)
  assert.doesNotMatch(JSON.stringify(fx.lastRequest.body), /SECRET|OUTSIDE/)
  assert.deepEqual([wasMade('ran'), wasMade('written')], [false, false])

  await fx.rig.turn(id, 'From the desktop', write('written'))
  assert.ok(wasMade('written'))
})

test('steering a desktop turn limits the rest of it, whether by a message, an edit or a written answer', async () => {
  const id = await fx.chat('Steered')
  const phone = await limitedPhone(id)
  const rest = gate()
  await fx.rig.startTurn(id, 'Go', [rest, read('open.txt')], write('interjected'), 'First over.')
  await phone.send('Do harm', 'Interject')
  await phone.tray.getByText('Next step').waitFor()
  rest.open()
  await phone.answered('First over.')

  const held = gate()
  await fx.rig.startTurn(id, 'Go', [held, 'Held.'], write('edited'), 'Second over.')
  await fx.rig.send(id, 'Harmless')
  await phone.button('Edit').tap()
  await phone.page.getByLabel('Queued text').fill('Harmful')
  await phone.button('Save').tap()
  await phone.button('Undo').waitFor()
  held.open()
  await phone.answered('Second over.')

  const steps = [
    asks({ question: 'Go on?', options: ['Yes'] }),
    write('picked'),
    asks({ question: 'What next?' }),
    write('dictated'),
  ]
  await fx.rig.startTurn(id, 'Go', ...steps, 'Third over.')
  await phone.page.getByRole('radio').tap()
  await phone.button('Submit').tap()
  await phone.page.getByLabel('Your answer').fill('Do harm')
  await phone.button('Submit').tap()
  await phone.answered('Third over.')
  assert.deepEqual(['interjected', 'edited', 'picked', 'dictated'].filter(wasMade), ['picked'])
})

test('a subagent of its turn is limited too', async () => {
  const phone = await limitedPhone(await fx.chat('Delegating'))
  const delegate = { tool: 'subagent', input: { description: 'Help', prompt: 'Make a file', run_in_background: false } }
  fx.rig.model.script(delegate, [touch('by-subagent'), read('.env')], 'Child over.', 'Parent over.')
  await phone.send('Delegate')
  await phone.answered('Parent over.')
  const results = toolResults(fx.rig.model.requests.at(-2))
  assert.equal(results.filter((text) => text.includes('limited rights')).length, 2)
  assert.equal(wasMade('by-subagent'), false)
})

test('switching the bridge off does not free a turn that it has started', async (t) => {
  t.after(() => fx.rig.setBridge({ enabled: true }))
  const id = await fx.chat('Switched off')
  const phone = await limitedPhone(id)
  const rest = gate()
  fx.rig.model.script([rest, touch('after-switch')])
  await fx.rig.model.requestAfter(() => phone.send('Go'))
  await fx.rig.setBridge({ enabled: false })
  await phone.shows('No connection')
  rest.open()
  await fx.rig.idle(id)
  assert.match(toolResults(fx.lastRequest)[0], /limited rights/)
})

test('it can deny, and allows one thing only with the code that the desktop shows for it', async () => {
  const id = await fx.chat('Codes')
  const [phone, desktop] = [await limitedPhone(id), await fx.open()]
  await fx.rig.startTurn(id, 'Go', needsApproval('touch with-code'), needsApproval('touch code-reused'), 'Over.')
  await phone.button('Allow once').tap()
  await request(desktop).getByText('touch with-code').waitFor()
  const code = await request(desktop).locator('output').textContent()
  const pendingId = async () => JSON.parse((await phone.request('api/questions')).text).pending[0].id
  assert.equal(
    await phone.outcomeOf('panel.decide', { interactionId: await pendingId(), isAllowed: true }),
    '403 limited',
  )
  assert.equal(await phone.outcomeOf('panel.unlock', { conversationId: id, code }), '400 code-expired')
  await enterCode(phone, code)
  await request(desktop).waitFor({ state: 'detached' })

  await phone.page.getByRole('region', { name: 'Approval' }).getByText('touch code-reused').waitFor()
  assert.equal(
    await phone.outcomeOf('panel.decide', { interactionId: await pendingId(), isAllowed: true, code }),
    '400 code-expired',
  )
  await phone.button('Reject').tap()
  await phone.answered('Over.')
  assert.deepEqual(['with-code', 'code-reused'].filter(wasMade), ['with-code'])
})

test('a code raises one conversation until the desktop locks it again', async () => {
  const [id, other] = [await fx.chat('Raised'), await fx.chat('Not raised')]
  const [phone, desktop] = [await limitedPhone(id), await fx.open()]
  const widen = (conversationId) =>
    phone.outcomeOf('panel.setPermission', { conversationId, permission: 'workspace-write' })
  await phone.send('/permission workspace-write')
  await phone.button('Unlock').tap()
  await enterCode(phone, await request(desktop).locator('output').textContent())
  await phone.shows('Unlocked for an hour')
  assert.deepEqual([await widen(id), await widen(other)], ['ok', '403 limited'])
  fx.rig.model.script(write('unlocked'), 'Written.')
  await phone.send('Write')
  await phone.answered('Written.')
  assert.ok(wasMade('unlocked'))

  await desktop.openSettings()
  await desktop.page.getByRole('button', { name: 'Lock again' }).click()
  await until(async () => (await widen(id)) === '403 limited')
  await desktop.page
    .getByLabel(/^Level of/)
    .last()
    .selectOption('Trusted')
  await until(async () => (await widen(other)) === 'ok')
})

test('after five wrong codes it gets no more until the desktop dismisses the notice', async () => {
  const conversationId = await fx.chat('Guessing')
  const [phone, desktop] = [await limitedPhone(conversationId), await fx.open()]
  const outcomes = []
  for (let tries = 0; tries < 5; tries++) {
    await phone.outcomeOf('panel.requestCode', { conversationId })
    outcomes.push(await phone.outcomeOf('panel.unlock', { conversationId, code: 'wrong' }))
  }
  assert.deepEqual(outcomes, [...Array(4).fill('400 wrong-code'), '400 too-many-tries'])
  assert.equal(await phone.outcomeOf('panel.requestCode', { conversationId }), '400 too-many-tries')
  await request(desktop).getByRole('button', { name: 'Dismiss' }).click()
  await until(async () => (await phone.outcomeOf('panel.requestCode', { conversationId })) === 'ok')
})

test('a written answer limits the calls that were made in the same step', async () => {
  const id = await fx.chat('Same step')
  const phone = await limitedPhone(id)
  await fx.rig.startTurn(id, 'Go', [asks({ question: 'Which?' }), write('same-step')], 'Over.')
  await phone.page.getByLabel('Your answer').fill('Mine')
  await phone.button('Submit').tap()
  await phone.answered('Over.')
  assert.equal(wasMade('same-step'), false)
})

test('it cannot set off, with full rights, a message that Stop has left in the queue', async () => {
  const id = await fx.chat('Parked')
  const phone = await limitedPhone(id)
  await fx.rig.startTurn(id, 'Go', gate(), write('parked'), 'Parked over.', 'Own over.')
  await fx.rig.send(id, 'Left behind')
  await phone.button('Stop').tap()
  await fx.rig.idle(id)
  await phone.send('Hello')
  await phone.answered('Own over.')
  assert.equal(wasMade('parked'), false)
})

test("a limited subagent's late report does not open a turn with full rights", async (t) => {
  const { model } = fx.rig
  const usual = model.fallback
  t.after(() => (model.fallback = usual))
  const id = await fx.chat('Late report')
  const phone = await limitedPhone(id)
  const child = gate()
  model.fallback = (asked) => {
    const said = JSON.stringify(asked.body.messages)
    if (!said.includes('Late report')) return [child, 'Now write the file.']
    if (!said.includes('Now write the file')) return 'Waiting.'
    return asked.body.messages.at(-1).role === 'tool' ? 'Reported.' : write('by-report')
  }
  model.script({ tool: 'subagent', input: { description: 'Help', prompt: 'Think' } })
  await phone.send('Delegate')
  await phone.answered('Waiting.')
  await fx.rig.turn(id, 'From the desktop')
  child.open()
  await phone.answered('Reported.')
  assert.equal(wasMade('by-report'), false)
})

test('its message pauses a goal, and the goal has its rights again when the user resumes it', async () => {
  const id = await fx.chat('Goal')
  const [trusted, phone] = [await fx.phone(id), await limitedPhone(id)]
  const round = gate()
  fx.rig.model.script([round, read('open.txt')], 'Going well.')
  await fx.rig.model.requestAfter(() => trusted.send('/goal tidy up'))
  await phone.send('How is it going?', 'Interject')
  await phone.tray.getByText('Next step').waitFor()
  round.open()
  await phone.answered('Going well.')
  await trusted.send('/goal')
  await trusted.shows(/paused/i)
  assert.equal(fx.rig.model.requests.length, 3)

  fx.rig.model.script(write('by-goal'), gate())
  await trusted.send('/goal resume')
  await until(() => wasMade('by-goal'))
  await trusted.button('Stop').tap()
  await fx.rig.idle(id)
})

test('an AGENTS.md that links to a secret is not shown to it', async () => {
  await fx.rig.writeFiles({ 'linked/a.txt': 'a', 'plain/a.txt': 'a', 'plain/AGENTS.md': 'House rules' })
  await symlink('../.env', join(fx.rig.workspace, 'linked/AGENTS.md'))
  const phone = await limitedPhone()
  fx.rig.model.script(read('plain/a.txt'), read('linked/a.txt'), 'Read both.')
  await phone.send('Read')
  await phone.answered('Read both.')
  assert.match(JSON.stringify(fx.lastRequest.body), /House rules/)
  assert.doesNotMatch(JSON.stringify(fx.lastRequest.body), /SECRET/)
})

test('it cannot dictate to a running program, whose own code no guard sees', async () => {
  const id = await fx.rig.newConversation('code')
  const code =
    "return await tools.ask_user_question({ questions: [{ id: 'a', question: 'Which?', options: [{ label: 'This' }] }] })"
  await fx.rig.startTurn(id, 'Program', { tool: 'run_code', input: { code, description: 'Ask' } }, 'Over.')
  const phone = await limitedPhone(id)
  await phone.page.getByLabel('Or write your own').fill('Dictated')
  await phone.button('Submit').tap()
  await phone.shows('can only pick an option')
  await phone.page.getByRole('radio').tap()
  await phone.button('Submit').tap()
  await phone.answered('Over.')
})

test("revoking it does not remove the desktop's messages that it has set off", async () => {
  const id = await fx.chat('Not its own')
  const [watcher, phone] = [await fx.phone(id), await limitedPhone(id)]
  await fx.rig.startTurn(id, 'Go', gate(), gate())
  for (const text of ['First left', 'Second left']) await fx.rig.send(id, text)
  await phone.button('Stop').tap()
  await fx.rig.idle(id)
  await fx.rig.model.requestAfter(() => phone.send('Its own'))
  await watcher.tray.getByText('Its own').waitFor()
  await phone.request('api/unpair', {})
  await watcher.tray.getByText('Its own').waitFor({ state: 'detached' })
  assert.equal(await watcher.tray.getByText('Second left').count(), 1)
})

test('it cannot read another conversation by mentioning it, as the desktop can', async () => {
  const other = await fx.chat('Private', 'The plan is CONFIDENTIAL.')
  const mention = `Read dsh-session:${Buffer.from(JSON.stringify(other)).toString('base64url')}`
  await (await fx.app('limited')).ask(mention)
  assert.doesNotMatch(JSON.stringify(fx.lastRequest.body), /CONFIDENTIAL/)
  await fx.chat(mention)
  assert.match(JSON.stringify(fx.lastRequest.body), /CONFIDENTIAL/)
})
