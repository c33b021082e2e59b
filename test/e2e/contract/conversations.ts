import assert from 'node:assert/strict'
import { test } from 'node:test'
import { dialogue } from '../../support/chat-app.ts'
import { assertExtends } from '../../support/fixture.ts'
import { newsOf } from '../../support/prompt.ts'
import { bash, timesSaid } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'

export function conversationContract(fx) {
  test('a reply streams, also to a phone that comes in the middle of it, and shows once', async () => {
    const id = await fx.chat('Streaming')
    const early = await fx.phone(id)
    const rest = gate()
    await fx.rig.startTurn(id, 'Go', ['First half', rest, ' and the rest.'])
    await early.shows('First half')
    const late = await fx.phone(id)
    await late.shows('First half')
    rest.open()
    for (const phone of [early, late]) await phone.answered('First half and the rest.')
    assert.equal((await late.transcript.innerText()).split('First half').length, 2)
  })

  test("after a restart a conversation is listed, shows its tools' results, and goes on", async () => {
    const id = await fx.chat('From before', bash('echo $((6 * 7))-printed'), 'All done.')
    await fx.rig.restart()
    const phone = await fx.phone(id)
    await phone.answered('All done.')
    await phone.transcript.getByText('echo $((6 * 7))-printed').tap()
    await phone.shows(/42-printed/)
    assert.match(JSON.stringify(await phone.call('list', { query: 'From before', shown: {} })), new RegExp(id))
    const before = fx.lastRequest
    assertExtends(await fx.rig.model.requestAfter(() => phone.send('Go on')), before)
    await phone.answered('Done.')
  })

  test('a chat app begins a conversation, continues it, and forks it by editing a message', async () => {
    const app = await fx.app()
    fx.rig.model.script('One.', 'Two.', 'Other.')
    assert.equal(await app.stream(dialogue('Count')).done, 'One.')
    const first = fx.lastRequest
    assert.equal(await app.ask('Count', 'One.', 'Next'), 'Two.')
    assert.equal(await app.ask('Count', 'One.', 'Another way'), 'Other.')
    assertExtends(fx.lastRequest, first)
    assert.deepEqual([timesSaid(fx.lastRequest, 'Another way'), timesSaid(fx.lastRequest, 'Next')], [1, 0])
  })

  test('a model is chosen for one conversation, until the desktop picks another', async () => {
    const id = await fx.chat('Choosing')
    const phone = await fx.phone(id)
    const [provider, usual, other] = ['deepseek-official', 'deepseek-v4-flash', 'deepseek-v4-pro']
    const current = async () => (await phone.call('options', { conversationId: id })).model.model
    await phone.call('chooseModel', { conversationId: id, provider, model: other })
    for (const text of ['One', 'Two']) await fx.rig.turn(id, text)
    assert.deepEqual([fx.lastRequest.body.model, await current()], [other, other])
    await fx.chat('Elsewhere')
    assert.equal(fx.lastRequest.body.model, usual)
    await fx.rig.host.api('session.selectModel', { sessionId: id, provider, model: usual })
    assert.equal(await current(), usual)
    await fx.rig.turn(id, 'Three')
    assert.equal(fx.lastRequest.body.model, usual)
  })

  test('after a single request with a chosen model, the desktop can go back to the one from before', async () => {
    const id = await fx.chat('Choosing once')
    const [provider, usual, other] = ['deepseek-official', 'deepseek-v4-flash', 'deepseek-v4-pro']
    await (await fx.phone(id)).call('chooseModel', { conversationId: id, provider, model: other })
    await fx.rig.turn(id, 'One')
    assert.equal(fx.lastRequest.body.model, other)
    await fx.rig.host.api('session.selectModel', { sessionId: id, provider, model: usual })
    await fx.rig.turn(id, 'Two')
    assert.equal(fx.lastRequest.body.model, usual)
  })

  test("a choice replaces a pick of the desktop's that no request has used, and leaves the default alone", async (t) => {
    const id = await fx.chat('Choosing twice')
    const [provider, usual, other] = ['deepseek-official', 'deepseek-v4-flash', 'deepseek-v4-pro']
    const pick = (model) => fx.rig.host.api('session.selectModel', { sessionId: id, provider, model })
    t.after(() => pick(usual))
    await pick(other)
    await (await fx.phone(id)).call('chooseModel', { conversationId: id, provider, model: usual })
    await fx.rig.turn(id, 'Go')
    assert.equal(fx.lastRequest.body.model, usual)
    assert.doesNotMatch(newsOf(fx.lastRequest), /model changed/)
    await fx.chat('Elsewhere')
    assert.equal(fx.lastRequest.body.model, other)
  })

  test('a stopped turn keeps what was said, and the queue', async () => {
    const id = await fx.chat('Stopping')
    const phone = await fx.phone(id)
    await fx.rig.startTurn(id, 'Go', ['So far', gate()])
    await phone.shows('So far')
    await fx.rig.send(id, 'Waiting')
    assert.deepEqual(await phone.call('stop', { conversationId: id }), { wasRunning: true, queued: 1 })
    await phone.answered('So far')
  })
}
