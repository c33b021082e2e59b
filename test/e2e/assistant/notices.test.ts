// The page's side, with its notifications recorded as they are made. desktop.test.ts clicks real ones.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fixture } from '../../support/fixture.ts'
import { asks, delegate, needsApproval, write } from '../../support/requests.ts'
import { until } from '../../support/until.ts'

const fx = new Fixture()

async function tabOn(id, shown) {
  const ui = await fx.open(id, { permissions: ['notifications'] })
  await ui.page.getByRole('button', { name: 'Assistant', exact: true }).waitFor()
  await ui.page.exposeFunction('record', (text) => shown.push({ text, ui }))
  await ui.page.evaluate(`Notification = class extends Notification {
    constructor(title, options) { super(title, options); globalThis.latest = this; record(title + ': ' + options.body) }
  }`)
  return ui
}

test('each event is shown once among several tabs, says what happened, and a click opens its conversation', async () => {
  const [elsewhere, id, shown] = [await fx.chat('Elsewhere'), await fx.chat('Refactor'), []]
  for (let tab = 0; tab < 2; tab++) await tabOn(elsewhere, shown)
  const after = async (action) => {
    const count = shown.length
    await action()
    await until(() => shown.length > count)
  }
  const cancel = () => fx.rig.host.api('session.cancel', { sessionId: id }).then(() => fx.rig.idle(id))

  await after(() => fx.rig.startTurn(id, 'Go', needsApproval('npm publish')))
  await cancel()
  await after(() => fx.rig.startTurn(id, 'Go', asks({ question: 'Which name?' })))
  await cancel()
  await after(() => fx.rig.turn(id, 'Go', { status: 400, message: 'No balance' }))
  await after(() =>
    fx.rig.turn(id, 'Go', delegate, 'The helper is done.', [write('a'), write('b'), write('/no/such')], 'All renamed.'),
  )
  assert.deepEqual(
    shown.map(({ text }) => text),
    [
      'Approval needed · Refactor: npm publish',
      'Question · Refactor: Which name?',
      'Failed · Refactor: No balance',
      'Finished · Refactor: 2 files changed · All renamed.',
    ],
  )
  const { ui } = shown.at(-1)
  await ui.page.evaluate('latest.dispatchEvent(new Event("click"))')
  await ui.conversation.getByText('All renamed.').waitFor()
})

test('none is shown for the conversation that is being looked at, or for a kind that is switched off', async () => {
  const [watched, other, shown] = [await fx.chat('Watched'), await fx.chat('Other'), []]
  await tabOn(watched, shown)
  await tabOn(await fx.rig.newConversation(), shown)
  await fx.rig.setAssistant({ notifyFailed: false })
  await fx.rig.turn(watched, 'Go')
  await fx.rig.turn(other, 'Go', { status: 400, message: 'No balance' })
  await fx.rig.turn(other, 'Go', 'The last one.')
  await until(() => shown.some(({ text }) => text.includes('The last one.')))
  assert.equal(shown.length, 1)
})
