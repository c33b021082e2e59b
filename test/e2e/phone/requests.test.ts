import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { hasFocus } from '../../support/focus.ts'
import { asks, needsApproval, toolResults } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

const wasMade = (name) => existsSync(join(fx.rig.workspace, name))
const card = (phone, name) => phone.page.getByRole('region', { name, exact: true })

test("an approval shows the real command in the composer's place, and works with no desktop page open", async () => {
  const id = await fx.chat('Approving')
  const phone = await fx.phone(id)
  await phone.message.fill('A draft')
  await fx.rig.startTurn(id, 'Go', needsApproval('touch denied'), needsApproval('touch allowed'), 'Finished.')
  await card(phone, 'Approval').getByText('touch denied').waitFor()
  assert.equal(await phone.message.count(), 0)
  await phone.button('Reject').tap()
  await card(phone, 'Approval').getByText('touch allowed').waitFor()
  await phone.button('Allow once').tap()
  await phone.answered('Finished.')
  assert.deepEqual([wasMade('denied'), wasMade('allowed')], [false, true])
  assert.equal(await phone.message.inputValue(), 'A draft')
})

test('an approval of a write shows what would change', async () => {
  await fx.rig.writeFiles({ 'notes.txt': 'kept\nold line\n' })
  const escalation = { sandbox_permissions: 'workspace-write', justification: 'It is read-only' }
  const write = { tool: 'write', input: { file_path: 'notes.txt', content: 'kept\nnew line\n', ...escalation } }
  const phone = await fx.phone()
  fx.rig.model.script({ tool: 'read', input: { file_path: 'notes.txt' } }, write)
  await phone.send('Write it')
  for (const line of ['-old line', '+new line']) await card(phone, 'Approval').getByText(line).waitFor()
  await phone.button('Reject').tap()
  await phone.answered('Done.')
})

test('questions are submitted only when all are answered, and the answers outlast a reload', async () => {
  const id = await fx.chat('Asking')
  const phone = await fx.phone(id)
  const many = Array.from({ length: 15 }, (_, index) => `Option ${index}`)
  const questions = asks(
    { question: 'Which one?', options: ['Red', 'Blue'] },
    { question: 'Which ones?', options: many, multi_select: true },
    { question: 'Why?' },
  )
  await fx.rig.startTurn(id, 'Go', questions, 'Thanks.')
  await phone.isInSight('Submit (3 left)')
  await phone.isInSight('Which one?')
  await phone.page.getByRole('radio', { name: 'Red' }).tap()
  await phone.page.getByRole('radio', { name: 'Blue' }).tap()
  for (const name of ['Option 2', 'Option 14']) await phone.page.getByRole('checkbox', { name }).tap()
  assert.ok(await phone.button('Submit (1 left)').isDisabled())
  await phone.page.reload()
  await phone.page.getByLabel('Your answer').fill('因为 so')
  await phone.button('Submit').tap()
  await phone.answered('Thanks.')
  assert.deepEqual(JSON.parse(toolResults(fx.lastRequest)[0]).answers, [
    { id: 'q0', selected: ['Blue'] },
    { id: 'q1', selected: ['Option 2', 'Option 14'] },
    { id: 'q2', selected: [], custom: '因为 so' },
  ])
  const probe = JSON.parse((await phone.request(`api/questions?session=${id}`)).text)
  assert.deepEqual([probe.youAre, probe.pending, probe.recent.at(-1).outcome], [id, [], 'answered'])
})

test('the first answer wins, and the card on the other side goes; a skip on the desktop is an answer', async () => {
  const id = await fx.chat('Racing')
  const [phone, desktop] = [await fx.phone(id), await fx.open(id)]
  const steps = [
    needsApproval('touch raced'),
    asks({ question: 'First?', options: ['Yes'] }),
    asks({ question: 'Second?', options: ['Sure'] }),
  ]
  await fx.rig.startTurn(id, 'Go', ...steps, 'Over.')
  const allowOnDesktop = desktop.page.getByRole('button', { name: 'Allow once' })
  await allowOnDesktop.waitFor()
  const [{ id: interactionId }] = JSON.parse((await phone.request('api/questions')).text).pending
  await phone.button('Reject').tap()
  await allowOnDesktop.waitFor({ state: 'detached' })
  assert.equal(await phone.outcomeOf('panel.decide', { interactionId, isAllowed: true }), '400 already-answered')

  await card(phone, 'Question').getByText('First?').waitFor()
  await desktop.page.getByRole('button', { name: /^Skip/ }).click()
  await phone.page.getByRole('radio', { name: 'Sure' }).tap()
  await desktop.page.getByText('Sure', { exact: true }).waitFor()
  await phone.button('Submit').tap()
  await desktop.conversation.getByText('Over.').waitFor()
  assert.equal(await desktop.page.getByRole('button', { name: /^Skip/ }).count(), 0)
  assert.equal(wasMade('raced'), false)
})

test("another conversation's request shows without taking the keyboard, and can be answered here or there", async () => {
  const [here, there] = [await fx.chat('Here'), await fx.chat('There')]
  const phone = await fx.phone(here)
  await phone.message.tap()
  await fx.rig.startTurn(there, 'Go', needsApproval('touch elsewhere'), asks({ question: 'And now?' }))
  await phone.shows('From “There”')
  await phone.page.keyboard.type('still typing')
  assert.equal(await phone.message.inputValue(), 'still typing')
  await phone.button(/^Allow bash\?/).tap()
  await phone.button('Allow once').tap()
  await phone.shows('And now?')
  assert.ok(wasMade('elsewhere'))
  await phone.button('Go there').tap()
  await phone.button('Skip').tap()
  assert.equal(phone.conversationId, there)
  await fx.rig.idle(there)
})

test('a request neither loses an edit of a queued message, nor hides behind the side sheet, and it can be stopped', async () => {
  const id = await fx.chat('Busy hands', 'Some words.')
  const phone = await fx.phone(id)
  const rest = gate()
  await fx.rig.startTurn(id, 'Go', [rest, asks({ question: 'Well?' })])
  await phone.send('Original', 'Queue')
  await phone.button('Edit').tap()
  await until(() => hasFocus(phone.page.getByLabel('Queued text')))
  await phone.page.getByLabel('Queued text').fill('Reworded')
  await phone.transcript.getByText('Some words.').evaluate((element) => getSelection().selectAllChildren(element))
  await phone.button('Ask in side chat').tap()
  await phone.button('Close side chat').waitFor()
  rest.open()
  await card(phone, 'Question').getByRole('button', { name: 'Stop' }).tap()
  await phone.button('Close side chat').tap()
  assert.equal(await phone.page.getByLabel('Queued text').inputValue(), 'Reworded')
})
