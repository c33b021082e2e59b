import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { asks, needsApproval, toolResults } from '../../support/requests.ts'
import { until } from '../../support/until.ts'

export function requestContract(fx, standIn) {
  const colours = asks({ question: 'Which one?', options: ['Red', 'Blue'] })
  const assistantState = () => fx.rig.stateOf('floating-assistant')

  test('a phone denies and allows, and answers a question', async () => {
    const id = await fx.chat('Asking')
    const phone = await fx.phone(id)
    await fx.rig.startTurn(id, 'Go', needsApproval('touch denied'), needsApproval('touch allowed'), colours, 'Thanks.')
    const card = phone.page.getByRole('region', { name: 'Approval', exact: true })
    await card.getByText('touch denied').waitFor()
    await phone.button('Reject').tap()
    await card.getByText('touch allowed').waitFor()
    await phone.button('Allow once').tap()
    await phone.page.getByRole('radio', { name: 'Blue' }).tap()
    await phone.button('Submit').tap()
    await phone.answered('Thanks.')
    assert.deepEqual(
      ['denied', 'allowed'].map((name) => existsSync(join(fx.rig.workspace, name))),
      [false, true],
    )
    assert.match(toolResults(fx.lastRequest)[0], /Blue/)
  })

  async function assistantAsks(conversationId) {
    fx.rig.model.script(colours)
    await fx.rig.call('floating-assistant.send', {
      conversationId,
      messageId: 'first',
      text: 'Ask',
      title: 'Assistant',
    })
    return (await until(async () => (await assistantState()).pending[0])).id
  }

  test('an answer must be one of the options, a question can be dismissed, and only once', async () => {
    const interactionId = await assistantAsks('session-assistant-dismissed')
    const answers = [{ selected: ['Run this instead'], custom: '' }]
    await assert.rejects(fx.rig.call('floating-assistant.answer', { interactionId, answers }), { code: 'invalid' })
    const next = await fx.rig.model.requestAfter(() => fx.rig.call('floating-assistant.dismiss', { interactionId }))
    assert.match(toolResults(next)[0], /dismissed|cancelled/i)
    await assert.rejects(fx.rig.call('floating-assistant.dismiss', { interactionId }), { code: 'already-answered' })
    if (standIn) assert.equal(await fx.rig.host.api('page/cards'), 0)
  })

  test('a question outlasts a toggle of the plugin, and goes with its turn', async () => {
    const conversationId = 'session-assistant-stopped'
    await assistantAsks(conversationId)
    await fx.rig.setAssistant({ enabled: false })
    await fx.rig.setAssistant({ enabled: true })
    await until(async () => (await assistantState())?.pending.length === 1)
    await fx.rig.call('floating-assistant.stop', { conversationId })
    await until(async () => (await assistantState()).pending.length === 0)
  })

  if (!standIn) return
  test("an answer on the host's page takes our card down", async () => {
    await assistantAsks('session-assistant-answered')
    const answer = { answers: [{ id: 'q0', selected: ['Red'] }] }
    assert.match(
      toolResults(await fx.rig.model.requestAfter(() => fx.rig.host.api('page/answer', { answer })))[0],
      /Red/,
    )
    await until(async () => (await assistantState()).pending.length === 0)
  })
}
