import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { Fixture } from '../support/fixture.ts'
import { packSuite } from '../support/host.ts'
import { CHECKOUT } from '../support/run.ts'

const fx = new Fixture({ suite: false })

async function rebootAfter(...command) {
  await fx.rig.host.stop()
  await fx.rig.host.plugin(...command)
  await fx.rig.host.boot()
}

test('the tarball installs into a clean profile, and after its removal every conversation continues', async () => {
  const { rig } = fx
  assert.ok(!rig.host.home.startsWith(CHECKOUT))
  await rig.turn(await rig.newConversation(), 'Hello')
  const withoutSuite = fx.lastRequest

  await rebootAfter('add', await packSuite(rig.folder))
  const installed = join(rig.host.home, 'profiles/web/node_modules/dsh-sidekick')
  const manifest = JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'))
  assert.equal(manifest.dependencies ?? manifest.peerDependencies, undefined)
  assert.ok(existsSync(join(installed, 'LICENSE')))
  await rig.setContext({ enabled: false })
  const { id, ui } = await fx.conversation('Hello', 'Some words.')
  assert.deepEqual(fx.lastRequest.body, withoutSuite.body)
  await rig.setContext({ enabled: true })
  await rig.turn(id, 'Remember that', { tool: 'remember', input: { fact: 'Drinks tea' } })
  await rig.command(id, '/status')
  await rig.turn(id, 'And now?')

  await ui.pick('Ask in side chat', 'Some words')
  await fx.ask(ui, 'Why?', 'A kept answer.')
  await ui.button('Keep as a conversation').click()
  await ui.conversation.getByText('quote-ask').waitFor()
  await ui.page.close()
  const printed = [`dsh web: ${rig.host.launchUrl}`, `openai-bridge: listening on 127.0.0.1:${rig.bridgePort} (HTTP)`]
  assert.deepEqual(rig.host.output.trim().split('\n').sort(), printed)

  await rebootAfter('remove', 'dsh-sidekick')
  const fork = (await rig.conversations()).find(({ parentSessionId }) => parentSessionId === id).sessionId
  await rig.turn(id, 'Still there?')
  await rig.turn(fork, 'Still there?', 'Yes, without the suite.')
  assert.match(JSON.stringify(fx.lastRequest.body.messages), /A kept answer/)
  const plain = await fx.open(fork)
  await plain.conversation.getByText('Yes, without the suite.').waitFor()
  assert.equal(await plain.paneButton.count(), 0)
})
