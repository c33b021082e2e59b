import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { test } from 'node:test'
import { CONVERSATION_PREFIX } from '../../../plugins/floating-assistant/constants.ts'
import { filesTopic } from '../../../plugins/context-layer/state.ts'
import { ChatApp, dialogue } from '../../support/chat-app.ts'
import { LinkClient } from '../../support/faults/link-client.ts'
import { ProbedFixture } from '../../support/faults/probed-fixture.ts'
import { mcpCall, stubServer } from '../../support/mcp/servers.ts'
import { layersOf } from '../../support/prompt.ts'
import { toolResults } from '../../support/requests.ts'
import { gate } from '../../support/scripted-model.ts'
import { until } from '../../support/until.ts'

const TOGGLES = 50
const ASSISTANT_ID = `${CONVERSATION_PREFIX}toggled`
let conversationId, app, device

const fx = new ProbedFixture(async () => {
  await fx.rig.setServers({ stub: stubServer() })
  conversationId = await fx.chat()
  app = await ChatApp.withNewKey(fx.rig, 'trusted')
  device = await LinkClient.ofNewDevice(fx.rig)
  await fx.probe.ask('beginCounting')
})

const setOn = (plugin, value) => fx.rig.call('suite.setSetting', { plugin, field: 'enabled', value })
const isRunning = async (plugin) =>
  (await fx.page.stateOf('suite')).plugins.find(({ name }) => name === plugin).status.state === 'running'

/** Follows a topic until it has had these words. */
async function watch(client, topic, words, action) {
  let seen = ''
  const socket = await client.follow([topic], (frame) => (seen += JSON.stringify(frame)))
  await action()
  await until(() => seen.includes(words))
  return socket
}

/** Each puts its plugin to work, and resolves in the middle of a stream to what is to be done after it. */
const uses = {
  'quote-ask': async (words, rest) => {
    const chatId = randomUUID()
    fx.rig.model.script([words, rest])
    await fx.rig.call('quote-ask.open', { chatId, conversationId })
    const ask = () => fx.rig.call('quote-ask.ask', { chatId, question: 'Why?' })
    const socket = await watch(fx.page, `quote-ask/chat/${chatId}`, words, ask)
    return () => socket.terminate()
  },
  'openai-bridge': async (words, rest) => {
    fx.rig.model.script([words, rest])
    const ask = () => app.stream(dialogue(words), { model: conversationId }).has(words)
    const socket = await watch(device, `conversation/${conversationId}`, words, ask)
    return () => fx.rig.idle(conversationId).then(() => socket.terminate())
  },
  'floating-assistant': async (words, rest) => {
    fx.rig.model.script([words, rest])
    const message = { conversationId: ASSISTANT_ID, messageId: randomUUID(), text: 'Hello', title: 'Assistant' }
    const socket = await watch(fx.page, `conversation/${ASSISTANT_ID}`, words, () =>
      fx.rig.call('floating-assistant.send', message),
    )
    return () => fx.rig.idle(ASSISTANT_ID).then(() => socket.terminate())
  },
  'context-layer': async (words, rest) => {
    const first = fx.rig.model.requests.length
    const socket = await watch(fx.page, filesTopic(conversationId).name, 'snapshot', () =>
      fx.rig.startTurn(conversationId, 'Go', mcpCall('stub__whoami'), [words, rest]),
    )
    assert.match(toolResults(await until(() => fx.rig.model.requests[first + 1]))[0], /"pid"/)
    return () => fx.rig.idle(conversationId).then(() => socket.terminate())
  },
}

async function use(plugin, meanwhile = () => undefined) {
  await until(() => isRunning(plugin))
  const rest = gate()
  const finish = await uses[plugin](randomUUID(), rest)
  await meanwhile()
  rest.open()
  await finish()
}

async function toggle(plugin) {
  await setOn(plugin, false)
  await setOn(plugin, true)
}

/** Pages get the state in batches, so only having seen it off shows that running is the new run. */
async function toggleAndWait(plugin) {
  await setOn(plugin, false)
  await until(async () => !(await isRunning(plugin)))
  await setOn(plugin, true)
  await until(() => isRunning(plugin))
}

/** Less the versions of programs, which a busy machine learns late. */
async function firstRequest() {
  const { body } = await fx.rig.model.requestAfter(() => fx.chat())
  return JSON.parse(JSON.stringify(body).replace(/(<layer name=\\"cli-tools).*?(<\/layer>)/, '$1$2'))
}

for (const plugin of Object.keys(uses)) {
  test(`${TOGGLES} toggles of ${plugin}, some in mid-stream, leave nothing behind and disturb no other turn`, async () => {
    const [bystander, rest] = [await fx.chat(), gate()]
    await fx.rig.startTurn(bystander, 'Go on', ['Before', rest, ' and after.'])
    await use(plugin, () => toggleAndWait(plugin))
    const request = await firstRequest()
    const before = await fx.probe.count()

    for (let done = 0; done < TOGGLES; done += 10) {
      await use(plugin, async () => {
        for (let quick = 1; quick < 10; quick++) await toggle(plugin)
        await toggleAndWait(plugin)
      })
    }
    await fx.probe.assertNoLeakSince(before)

    rest.open()
    await fx.rig.idle(bystander)
    await fx.rig.turn(bystander, 'And?')
    assert.match(JSON.stringify(fx.rig.model.requests.at(-1).body), /Before and after\./)
    assert.deepEqual(await firstRequest(), request)
    assert.deepEqual(fx.complaints, [])
  })
}

test('a page that missed a quick toggle still follows its conversation', async () => {
  await use('floating-assistant')
  const socket = await watch(fx.page, `conversation/${ASSISTANT_ID}`, 'AFTERWARDS', async () => {
    await toggleAndWait('floating-assistant')
    await fx.rig.turn(ASSISTANT_ID, 'Again', 'AFTERWARDS')
  })
  socket.terminate()
})

test('each plugin works with the other three off', async () => {
  for (const plugin of Object.keys(uses)) {
    for (const each of Object.keys(uses)) await setOn(each, each === plugin)
    await until(() => isRunning(plugin))
    await fx.allRunning()
    await use(plugin)
    const layers = layersOf(await fx.rig.model.requestAfter(() => fx.chat()))
    assert.equal('date' in layers, plugin === 'context-layer')
  }
  assert.deepEqual(fx.complaints, [])
})

test('the count notices each kind of leak', async () => {
  const before = await fx.probe.count()
  for (let leak = 0; leak < 5; leak++) await fx.probe.ask('leakOneOfEach')
  assert.deepEqual(Object.keys(await fx.probe.growthSince(before)), Object.keys(before))
})
