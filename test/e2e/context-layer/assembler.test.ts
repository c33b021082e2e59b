import assert from 'node:assert/strict'
import { chmod, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, test } from 'node:test'
import { assertExtends, Fixture } from '../../support/fixture.ts'
import { isRunning } from '../../support/mcp/servers.ts'
import { layersOf, newsOf, systemOf, toolNames } from '../../support/prompt.ts'
import { until } from '../../support/until.ts'

// Its layers and its command are what any other plugin could write.
const OTHER_PLUGIN = `
export const apply = (row) => void row.inject(['sidekickAssembler', 'commands'], start)
function start(ctx) {
  const assembler = ctx.sidekickAssembler
  const source = () => 'other-plugin'
  const kiosk = { name: 'kiosk', arrival: '', worksOnProject: false, isLeisurely: true, showsWidgets: true, isRemote: true }
  ctx.effect(() => assembler.addEntryPoint(kiosk))
  ctx.effect(() => assembler.addLayer({ name: 'weather', source, text: ({ entryPoint }) => 'Sunny on ' + entryPoint.name }))
  ctx.effect(() => assembler.addLayer({ name: 'broken', source, text: () => { throw new Error('No forecast') } }))
  const handler = async ({ agent, rawInput }) => {
    const layers = await assembler.assemble(agent.id, rawInput.trim())
    return { kind: 'success', text: layers.filter(({ text }) => text).map(({ name }) => name).join(' ') }
  }
  ctx.effect(() => ctx.commands.register({ name: 'layers', description: 'List layers', input: { hint: 'name' }, handler }))
}`

const fx = new Fixture({ env: { TZ: 'Etc/GMT+12' } })

const keep = (name, text) => fx.rig.writeFiles({ [fx.rig.stateFile(name)]: text })
const layerNames = () => Object.keys(layersOf(fx.lastRequest))
const assistantChat = async (text) => {
  const id = await fx.rig.call('context-layer.openAssistant', { title: 'Assistant' })
  await fx.rig.turn(id, text)
  return id
}

afterEach(async () => {
  await rm(fx.rig.stateFile('memory'), { recursive: true, force: true })
  await fx.rig.setContext({ widgets: false, extraCliTools: [], enabled: true })
})

test('with default settings and no memory, a request grows by under 3 KB, and switching off takes all of it away', async () => {
  await fx.chat('Hello')
  const withLayers = fx.lastRequest
  assert.deepEqual(layerNames(), ['cli-tools', 'date'])
  assert.match(layersOf(withLayers)['cli-tools'], /^- node 24\.\d+\.\d+$/m)

  await fx.rig.setContext({ enabled: false })
  await fx.chat('Hello')
  assert.doesNotMatch(JSON.stringify(fx.lastRequest.body), /sidekick_context|"remember"/)
  const size = ({ body }) => Buffer.byteLength(JSON.stringify(body))
  assert.ok(size(withLayers) - size(fx.lastRequest) < 3000)
})

test('a conversation that begins on the phone or in a chat app has the layers of the desktop, less widgets', async () => {
  await fx.rig.setContext({ widgets: true })
  await fx.rig.command(await fx.rig.newConversation(), '/memory add Drinks tea')
  await fx.rig.command(await fx.rig.newConversation(), '/memory project Uses pnpm')
  await fx.chat('Hello')
  assert.deepEqual(layerNames(), ['cli-tools', 'widgets', 'date', 'user-facts', 'project-facts'])

  const phone = await fx.phone()
  await phone.send('Hello')
  await phone.answered('Done.')
  assert.deepEqual(layerNames(), ['cli-tools', 'date', 'user-facts', 'project-facts'])
  await (await fx.app()).ask('Hello')
  assert.ok(layerNames().includes('user-facts') && !layerNames().includes('widgets'))
})

test('the assistant gets to know a new user, then checks in once a day, and has no project layers', async () => {
  await fx.rig.setContext({ widgets: true })
  await assistantChat('Hello')
  assert.deepEqual(layerNames(), ['assistant-soul', 'check-in', 'date'])
  assert.match(layersOf(fx.lastRequest)['check-in'], /know nothing about this user/)

  await keep('assistant/user.md', '\ufeff<!-- not sent -->\r\nCalled Mei. Likes {{braces}}.\r\n')
  await keep('assistant/memory.md', 'The visa is due in May.')
  await assistantChat('Again')
  assert.deepEqual(layerNames(), ['assistant-soul', 'assistant-user', 'assistant-memory', 'date'])
  assert.equal(layersOf(fx.lastRequest)['assistant-user'], 'About the user (user.md):\nCalled Mei. Likes {{braces}}.')

  await rm(fx.rig.stateFile('context-layer/check-in.json'))
  await assistantChat('Good morning')
  assert.match(layersOf(fx.lastRequest)['check-in'], /first conversation with you today/)
  await assistantChat('And again')
  assert.ok(!layerNames().includes('check-in'))
})

test('the prefix holds through another surface, a changed memory file, a restart and a new day', async (t) => {
  await fx.rig.setContext({ widgets: true })
  await keep(
    'memory/user.md',
    '- Drinks tea\n- Lives in Xiamen\n- Has a cat called Doubao, who sleeps on the keyboard\n',
  )
  const id = await fx.chat('Hello')
  const newsAfter = async (action) => {
    const before = fx.lastRequest
    await fx.rig.model.requestAfter(action)
    await fx.rig.idle(id)
    assertExtends(fx.lastRequest, before)
    return newsOf(fx.lastRequest)
  }
  assert.equal(await newsAfter(() => fx.rig.send(id, 'Nothing new')), 'Nothing new')

  const phone = await fx.phone(id)
  assert.match(await newsAfter(() => phone.send('On the bus')), /from a phone[^]*"widgets" no longer applies/)
  assert.equal(await newsAfter(() => phone.send('Still here')), 'Still here')
  assert.match(await newsAfter(() => fx.rig.send(id, 'Home')), /main window[^]*<layer name="widgets">/)

  await keep(
    'memory/user.md',
    '- Drinks coffee\n- Lives in Xiamen\n- Has a cat called Doubao, who sleeps on the keyboard\n',
  )
  const edited = await newsAfter(() => fx.rig.send(id, 'Edited'))
  assert.match(edited, /New in .*\n- Drinks coffee\nNo longer true .*\n- Drinks tea\n/)

  await fx.rig.restart()
  assert.equal(await newsAfter(() => fx.rig.send(id, 'Restarted')), 'Restarted')

  // Twenty-six hours ahead, so it is another day whenever this runs.
  fx.rig.host.setEnv({ TZ: 'Pacific/Kiritimati' })
  t.after(() => fx.rig.host.setEnv({ TZ: 'Etc/GMT+12' }))
  await fx.rig.restart()
  assert.match(await newsAfter(() => fx.rig.send(id, 'Morning')), /replaces the layer "date":\n.*\nToday is \d{4}-/)
})

test('what a compaction takes out of sight is told again', async () => {
  const id = await fx.chat('Hello', 'word '.repeat(3000))
  await keep('memory/user.md', '- Drinks tea\n')
  await fx.rig.turn(id, 'One', 'word '.repeat(3000))
  assert.match(newsOf(fx.lastRequest), /Drinks tea/)
  await fx.rig.command(id, '/compact')
  await fx.rig.turn(id, 'Two')
  assert.equal(JSON.stringify(fx.lastRequest.body).split('Drinks tea').length - 1, 1)
})

test("a user's own tool is listed, one that hangs is listed without a version and is ended, and none runs twice", async () => {
  const [mine, hangs, calls, pid] = ['mine', 'hangs', 'calls', 'pid'].map((name) => join(fx.rig.folder, name))
  await fx.rig.writeFiles({
    [mine]: `#!/bin/sh\necho ran >> '${calls}'\necho 'mine version 3.1.4'\n`,
    [hangs]: `#!/bin/sh\necho $$ > '${pid}'\nexec sleep 600\n`,
  })
  await Promise.all([mine, hangs].map((file) => chmod(file, 0o755)))
  await fx.rig.setContext({ extraCliTools: [mine, hangs, 'no-such-tool'] })
  await fx.chat('Hello')
  assert.deepEqual(layersOf(fx.lastRequest)['cli-tools'].split('\n').slice(-2), [`- ${mine} 3.1.4`, `- ${hangs}`])

  const hanging = Number(await readFile(pid, 'utf8'))
  await until(() => !isRunning(hanging))
  await fx.rig.restart()
  await fx.chat('Hello')
  assert.match(layersOf(fx.lastRequest)['cli-tools'], /mine 3\.1\.4/)
  assert.equal(await readFile(calls, 'utf8'), 'ran\n')
})

test('a preset with a fixed prompt gets no layers and no memory tools', async () => {
  await fx.rig.turn(await fx.rig.newConversation('minimal'), 'Hello')
  assert.doesNotMatch(systemOf(fx.lastRequest), /sidekick/)
  assert.ok(!toolNames(fx.lastRequest).includes('remember'))
})

test('another plugin adds a layer and an entry point, and a layer that throws harms no other', async () => {
  const [plugin, patch] = ['other.mjs', 'patch.yml'].map((name) => join(fx.rig.folder, name))
  await fx.rig.writeFiles({
    [plugin]: OTHER_PLUGIN,
    [patch]: JSON.stringify([{ insert: [{ id: 'other', name: plugin }] }]),
  })
  await fx.rig.host.reboot({ patch })
  await fx.rig.setContext({ widgets: true })
  await keep('assistant/user.md', 'Called Mei.')
  await keep('assistant/memory.md', 'The visa is due in May.')
  const id = await fx.rig.newConversation()
  for (const line of ['/memory add Drinks tea', '/memory project Uses pnpm']) await fx.rig.command(id, line)
  await fx.rig.call('context-layer.setInstructions', { conversationId: id, instructions: 'Be brief.' })
  await fx.rig.turn(id, 'Hello')
  assert.equal(layersOf(fx.lastRequest).weather, 'Sunny on desktop')

  const layersOn = async (entryPoint) =>
    (await fx.rig.command(id, `/layers ${entryPoint}`)).text.split(' ').sort().join(' ')
  const assistant = 'assistant-memory assistant-soul assistant-user'
  assert.equal(await layersOn('headless'), 'cli-tools date instructions project-facts user-facts weather')
  assert.equal(await layersOn('floating'), `${assistant} date instructions user-facts weather`)
  assert.equal(await layersOn('kiosk'), `${assistant} date instructions user-facts weather widgets`)
  const { items } = await fx.rig.call('context-layer.capabilities', { conversationId: id })
  assert.equal(items.find(({ name }) => name === 'broken').fault, 'No forecast')
})
