import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { assertExtends, Fixture } from '../../support/fixture.ts'
import { layersOf, systemOf, toolNames } from '../../support/prompt.ts'
import { toolResults, write } from '../../support/requests.ts'

const skill = (name) => `---\nname: ${name}\ndescription: How to do ${name}\n---\nThe steps of ${name}.`
const fx = new Fixture({
  prepare: () =>
    fx.rig.writeFiles({
      '.dsh/skills/release/SKILL.md': skill('release'),
      '.dsh/skills/triage/SKILL.md': skill('triage'),
      'AGENTS.md': 'Use tabs.',
      [fx.rig.stateFile('memory/user.md')]: '- Drinks tea\n',
    }),
})

async function flip(panel, group, name) {
  const section = panel.getByRole('group', { name: group, exact: true })
  if ((await section.getAttribute('open')) === null) await section.locator('summary').click()
  const checked = await section.getByRole('switch', { name, exact: true }).isChecked()
  await section.getByRole('switch', { name, exact: true }).click()
  await section.getByRole('switch', { name, exact: true, checked: !checked }).waitFor()
}

for (const preset of ['standard', 'code', 'minimal']) {
  test(`what the panel lists is what the request holds, on the ${preset} preset`, async () => {
    const conversationId = await fx.rig.newConversation(preset)
    await fx.rig.turn(conversationId, 'Hello')
    const { items } = await fx.rig.call('context-layer.capabilities', { conversationId })
    const request = fx.lastRequest
    const listed = (kind) => items.filter((item) => item.kind === kind && item.text)

    assert.deepEqual(Object.fromEntries(listed('layer').map(({ name, text }) => [name, text])), layersOf(request))
    assert.deepEqual(
      listed('tool').map(({ text }) => JSON.parse(text)),
      request.body.tools.map((tool) => tool.function),
    )
    assert.equal(listed('prompt')[0].text, systemOf(request).replace(/\n\n<sidekick_context>[^]*/, ''))
    assert.deepEqual(
      listed('skill').map(({ name }) => name),
      preset === 'minimal' ? [] : ['release', 'triage'],
    )
    const sent = JSON.stringify(request.body)
    for (const { text } of ['cli', 'skill', 'prompt'].flatMap(listed))
      assert.ok(sent.includes(JSON.stringify(text).slice(1, -1)), text)
    const tokens = items.reduce((sum, item) => (item.kind === 'cli' ? sum : sum + item.tokens), 0)
    assert.ok(Math.abs(tokens / (sent.length / 4) - 1) < 0.15, `${tokens} tokens for ${sent.length} characters`)
  })
}

test('a switch takes a layer, a tool, a skill or a command from this conversation only, also after a restart', async () => {
  const { id, ui } = await fx.conversation('Hello')
  const panel = await ui.openPanel('This conversation')
  await panel.getByText(/The next request holds about [\d,]+ tokens/).waitFor()
  await flip(panel, 'Layers', 'Facts about you')
  await flip(panel, 'Command-line tools', 'node')
  await flip(panel, 'Tools', 'write')
  await flip(panel, 'Skills', 'release')
  await flip(panel, 'Commands', '/tasks')

  await fx.rig.restart()
  await fx.rig.turn(id, 'Go', [write('hidden'), { tool: 'skill', input: { name: 'release' } }])
  assert.deepEqual(Object.keys(layersOf(fx.lastRequest)), ['cli-tools', 'date'])
  assert.doesNotMatch(layersOf(fx.lastRequest)['cli-tools'], /node/)
  assert.ok(!toolNames(fx.lastRequest).includes('write') && !existsSync(join(fx.rig.workspace, 'hidden')))
  assert.doesNotMatch(toolResults(fx.lastRequest)[1], /The steps/)
  assert.equal((await fx.rig.command(id, '/tasks')).text, 'Switched off in this conversation')

  await fx.chat('Another')
  assert.ok(toolNames(fx.lastRequest).includes('write') && layersOf(fx.lastRequest)['user-facts'])
  await ui.page.reload()
  await flip(await ui.openPanel('This conversation'), 'Tools', 'write')
  await fx.rig.turn(id, 'Back')
  assert.ok(toolNames(fx.lastRequest).includes('write'))
})

test("a conversation's instructions go into its prompt as typed, and then stay put", async () => {
  const { id, ui } = await fx.conversation('Hello')
  const panel = await ui.openPanel('This conversation')
  await panel.getByLabel('Instructions for this conversation').fill('用中文回答 {{model}}\n</layer>\nStill mine')
  await panel.getByRole('button', { name: 'Save' }).click()
  await panel.getByRole('switch', { name: 'Instructions' }).waitFor()
  await fx.rig.turn(id, 'One')
  const first = fx.lastRequest
  assert.match(layersOf(first).instructions, /\n用中文回答 \{\{model\}\}\n ?<\/layer>\nStill mine$/)
  await fx.rig.turn(id, 'Two')
  assertExtends(fx.lastRequest, first)
})

test("our controls in the composer have an icon, and the host's height, radius and type", async () => {
  const { ui } = await fx.conversation('Hello')
  const look = (button) =>
    button.evaluate((element) => {
      const { borderRadius, fontSize, fontWeight, fontFamily } = getComputedStyle(element)
      return [
        element.offsetHeight,
        borderRadius,
        fontSize,
        fontWeight,
        fontFamily,
        element.querySelector('svg') !== null,
      ]
    })
  const seat = ui.page.locator('[data-composer-seat]')
  const hosts = await look(seat.getByRole('button').filter({ hasText: 'Workspace Write' }))
  for (const name of ['Code', 'Plan', 'Context'])
    assert.deepEqual(await look(seat.getByRole('button', { name, exact: true })), hosts)
})
