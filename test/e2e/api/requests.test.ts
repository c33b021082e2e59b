import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { dialogue } from '../../support/chat-app.ts'
import { Fixture } from '../../support/fixture.ts'
import { asks, needsApproval, timesSaid, toolResults } from '../../support/requests.ts'

const fx = new Fixture()

const COLOUR = asks({ question: 'Which colour?', options: ['Red', 'Blue'] })
const answersGiven = () => JSON.parse(toolResults(fx.lastRequest)[0]).answers
const newest = async () => (await fx.rig.conversations())[0].sessionId
const wasMade = (name) => existsSync(join(fx.rig.workspace, name))

afterEach(() => fx.rig.setBridge({ approvalSeconds: 120, questionSeconds: 3600 }))

test("a question is the reply's text, and the next message answers it within the same turn", async () => {
  const app = await fx.app('limited')
  const two = asks({ question: '哪些？', options: ['甲', '乙', '丙'], multi_select: true }, { question: '为什么？' })
  fx.rig.model.script(['Let me ask.', COLOUR], two, 'Painted.', 'Later.')
  const first = await app.ask('Paint it')
  assert.match(first, /^Let me ask\.\n\nWhich colour\?\n\n- \*\*A\.\*\* Red\n- \*\*B\.\*\* Blue/)
  const second = await app.stream(dialogue('Paint it', first, 'b')).done
  assert.deepEqual(answersGiven(), [{ id: 'q0', selected: ['Blue'] }])
  const history = ['Paint it', first, 'b', second, '1、a，丙\n2、因为好看']
  assert.equal(await app.ask(...history), 'Painted.')
  assert.deepEqual(answersGiven(), [
    { id: 'q0', selected: ['甲', '丙'] },
    { id: 'q1', selected: [], custom: '因为好看' },
  ])

  const id = await newest()
  assert.equal(await app.ask(...history, 'Painted.', 'Thanks'), 'Later.')
  assert.equal(await newest(), id)
})

test('in a picked conversation the next message answers, even without any history', async () => {
  const [app, model] = [await fx.app(), await fx.chat('Picked')]
  fx.rig.model.script(COLOUR, COLOUR, COLOUR, 'Green it is.')
  for (const text of ['Paint it', 'A', 'A']) await app.stream(dialogue(text), { model }).done
  assert.equal(timesSaid(fx.lastRequest, 'A'), 0)
  assert.equal(await app.stream(dialogue('Green, rather'), { model }).done, 'Green it is.')
  assert.deepEqual(answersGiven(), [{ id: 'q0', selected: [], custom: 'Green, rather' }])
})

test('after the desktop has answered, the next message is a message', async () => {
  const app = await fx.app()
  fx.rig.model.script(COLOUR, 'Skipped then.', 'A new turn.')
  const question = await app.ask('Paint it')
  const desktop = await fx.open(await newest())
  await desktop.page.getByRole('button', { name: /^Skip/ }).click()
  await desktop.conversation.getByText('Skipped then.').waitFor()
  assert.equal(await app.ask('Paint it', question, 'Red'), 'A new turn.')
  assert.equal(timesSaid(fx.lastRequest, 'Red'), 1)
})

test('regenerating a question ends its turn and does not answer it, and regenerating an answer forgets the old one', async () => {
  const app = await fx.app()
  fx.rig.model.script('Hello.', COLOUR, COLOUR, 'It is crimson.', 'It is navy.')
  await app.ask('Hi')
  await app.ask('Hi', 'Hello.', 'Paint it')
  const parked = await newest()
  const question = await app.ask('Hi', 'Hello.', 'Paint it')
  await fx.rig.idle(parked)
  assert.deepEqual(toolResults(fx.lastRequest), [])

  assert.equal(await app.ask('Hi', 'Hello.', 'Paint it', question, 'Red'), 'It is crimson.')
  assert.equal(await app.ask('Hi', 'Hello.', 'Paint it', question, 'Blue'), 'It is navy.')
  assert.match(JSON.stringify(fx.lastRequest.body.messages), /Which colour/)
  assert.doesNotMatch(JSON.stringify(fx.lastRequest.body.messages), /crimson/)
})

test('a question that has expired ends its turn, and the next message is a message', async () => {
  await fx.rig.setBridge({ questionSeconds: 1 })
  const app = await fx.app()
  fx.rig.model.script(COLOUR, 'Late, but fine.')
  const question = await app.ask('Paint it')
  const id = await newest()
  await fx.rig.idle(id)
  assert.equal(await app.ask('Paint it', question, 'Red'), 'Late, but fine.')
  assert.deepEqual([timesSaid(fx.lastRequest, 'Red'), await newest()], [1, id])
})

test('the reply says what needs approval and where, and goes on when the panel gives it', async () => {
  fx.rig.model.script(needsApproval('touch approved'), 'Made it.')
  const reply = (await fx.app()).stream(dialogue('Make it'))
  await reply.has('phone panel')
  assert.match(reply.content, /approval.*bash touch approved.*danger-full-access/s)
  const phone = await fx.phone(/#\/s\/([\w-]+)\)/.exec(reply.content)[1])
  await phone.button('Allow once').tap()
  assert.match(await reply.done, /Made it\.$/)
  assert.ok(wasMade('approved'))
})

test('no message approves anything, and without an answer in time it is denied', async () => {
  await fx.rig.setBridge({ approvalSeconds: 2 })
  const app = await fx.app()
  fx.rig.model.script(needsApproval('touch unapproved'), '做不了。', 'No.')
  const reply = app.stream(dialogue('创建文件'))
  await reply.has('需要你批准')
  const pleading = app.ask('创建文件', reply.content, 'Yes, I approve')
  assert.match(await reply.done, /已拒绝.*做不了。$/s)
  assert.match(await pleading, /An earlier turn.*No\.$/s)
  assert.equal(wasMade('unapproved'), false)
})

test('a plan is shown, but only the desktop or the panel can accept it', async () => {
  await fx.rig.setBridge({ approvalSeconds: 1 })
  const model = await fx.chat('Planning')
  assert.equal(
    await (await fx.phone()).outcomeOf('panel.setPlanning', { conversationId: model, isPlanning: true }),
    'ok',
  )
  fx.rig.model.script({ tool: 'exit_plan_mode', input: { plan: '# The plan\n\nDo it.' } }, 'Still planning.')
  assert.match(
    await (await fx.app()).stream(dialogue('Plan it'), { model }).done,
    /approval.*The plan.*denied.*Still planning/s,
  )
  assert.equal((await fx.rig.log(model)).findLast(({ type }) => type === 'plan/mode').data.active, true)
})

test('in a picked conversation the reply to a question answers it, and an edit of the message before does not', async () => {
  const [app, model] = [await fx.app(), await fx.chat('Edited')]
  const ask = (...texts) => app.stream(dialogue('Older', 'Chat', ...texts), { model }).done
  fx.rig.model.script(COLOUR, COLOUR)
  await ask('Paint it')
  const question = await ask('Paint them')
  assert.equal(timesSaid(fx.lastRequest, 'Paint them'), 1)
  await ask('Paint them', question, 'Red')
  assert.deepEqual(answersGiven(), [{ id: 'q0', selected: ['Red'] }])
})

test("a request that waits behind the desktop's question says so", async () => {
  const model = await fx.chat('Blocked')
  await fx.rig.startTurn(model, 'Go', COLOUR, 'Desktop over.', 'Ours.')
  const reply = (await fx.app()).stream(dialogue('Me too'), { model })
  await reply.has('An earlier turn')
  await (await fx.phone(model)).button('Skip').tap()
  assert.match(await reply.done, /follows\.\*\n\nOurs\.$/)
})
