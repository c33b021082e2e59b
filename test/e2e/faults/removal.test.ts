import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { cp } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { marksOf } from '../../../kit/dsh/node/marks.ts'
import { CONVERSATION_PREFIX } from '../../../plugins/floating-assistant/constants.ts'
import { BRIDGE_ID_PREFIX } from '../../../plugins/openai-bridge/constants.ts'
import { ChatApp, dialogue } from '../../support/chat-app.ts'
import { LinkClient } from '../../support/faults/link-client.ts'
import { ProbedFixture } from '../../support/faults/probed-fixture.ts'
import { mcpCall, stubServer, toolSearch } from '../../support/mcp/servers.ts'
import { layersOf } from '../../support/prompt.ts'
import { commitAll, git } from '../../support/repository.ts'
import { bash, toolResults } from '../../support/requests.ts'
import { run } from '../../support/run.ts'
import { gate, textOf } from '../../support/scripted-model.ts'
import { speakerOf, teamCall } from '../../support/team.ts'
import { ensureHost } from '../../support/toolchain.ts'
import { until } from '../../support/until.ts'

const fx = new ProbedFixture(useAndRemove)
/** The kind and the marks of each conversation, by its id. */
const made = new Map()
const copyOfLogs = () => join(fx.rig.folder, 'logs')
const marksIn = (events) => events.filter(({ type }) => type === 'user/message').map(({ data }) => marksOf(data))

const ids = async () => (await fx.rig.conversations()).filter(({ blank }) => !blank).map(({ sessionId }) => sessionId)
const atRest = () => until(async () => !(await fx.rig.conversations()).some(({ running }) => running))

async function fromPhone(level, ...replies) {
  const { rig } = fx
  const phone = await LinkClient.ofNewDevice(rig, level)
  const conversationId = BRIDGE_ID_PREFIX + randomUUID()
  const message = { messageId: randomUUID(), text: 'Hello', files: [], delivery: 'send', workspaceId: rig.workspaceId }
  rig.model.script(...replies)
  await rig.model.requestAfter(() => phone.call('panel.send', { conversationId, ...message }))
  await rig.idle(conversationId)
  return { phone, conversationId }
}

/** Each makes this many conversations. */
const kinds = {
  'a phone, with another model and a fork': [
    2,
    async () => {
      const { phone, conversationId } = await fromPhone('trusted')
      await phone.call('panel.chooseModel', { conversationId, provider: 'deepseek-official', model: 'deepseek-v4-pro' })
      await fx.rig.turn(conversationId, 'From the desktop')
      await phone.call('panel.fork', { conversationId, title: 'A fork' })
    },
  ],
  'a limited turn with a refused call': [1, () => fromPhone('limited', bash('true'))],
  'a chat app with instructions, told history and an edit': [
    2,
    async () => {
      const app = await ChatApp.withNewKey(fx.rig, 'limited')
      const ask = (...texts) =>
        app.complete([{ role: 'system', content: 'Be brief' }, ...dialogue('Earlier', 'Unseen.', ...texts)])
      await ask('One')
      await ask('One', 'Done.', 'Two')
      await ask('One', 'Done.', 'Two, edited')
    },
  ],
  'a side chat that is kept': [
    2,
    async () => {
      const chat = { chatId: 'kept', conversationId: await fx.chat() }
      await fx.rig.call('quote-ask.open', chat)
      await fx.rig.call('quote-ask.ask', { ...chat, question: 'Why?' })
      await until(async () => (await fx.page.stateOf('quote-ask/chat/kept')).transcript[0]?.outcome)
      await fx.rig.call('quote-ask.keep', { ...chat, turnIndex: 0 })
    },
  ],
  'the assistant': [
    1,
    () => {
      const message = {
        conversationId: `${CONVERSATION_PREFIX}kept`,
        messageId: randomUUID(),
        text: 'Hi',
        title: 'Assistant',
      }
      return fx.rig.model.requestAfter(() => fx.rig.call('floating-assistant.send', message))
    },
  ],
  'memory, its notes, a command and a compaction': [
    1,
    async () => {
      const id = await fx.chat()
      await fx.rig.turn(id, 'Remember', { tool: 'remember', input: { fact: 'Drinks tea' } })
      await fx.rig.command(id, '/compact')
      await fx.rig.command(id, '/memory add Runs nightly')
      await fx.rig.turn(id, 'And now?', { tool: 'recall', input: { query: 'tea' } })
    },
  ],
  'MCP calls': [
    1,
    async () => {
      await fx.rig.setServers({ stub: stubServer() })
      await fx.rig.turn(await fx.rig.newConversation(), 'Go', toolSearch('whoami'), mcpCall('stub__whoami'))
      assert.match(toolResults(fx.rig.model.requests.at(-1))[0], /"pid"/)
    },
  ],
  'a team, with one member in a worktree and in mid-turn': [
    3,
    async () => {
      const { rig } = fx
      await rig.writeFiles({ 'README.md': 'Hello\n' })
      await git(rig.workspace, 'init', '--quiet')
      await commitAll(rig.workspace)
      rig.model.fallback = (request) => (speakerOf(request) === 'bo' ? ['Half', gate()] : 'Done.')
      const members = [{ name: 'ann' }, { name: 'bo', worktree: true }]
      const tasks = members.map(({ name }) => ({ title: 'Work', owner: name }))
      await rig.startTurn(await rig.newConversation(), 'Go', [
        teamCall('team_create', { members }),
        teamCall('team_add_tasks', { tasks }),
      ])
      await until(() =>
        ['ann', 'bo'].every((name) => rig.model.requests.some((request) => speakerOf(request) === name)),
      )
    },
  ],
}

async function useAndRemove() {
  const { rig } = fx
  for (const [kind, [count, make]] of Object.entries(kinds)) {
    await atRest()
    await make()
    const added = (await ids()).filter((id) => !made.has(id))
    assert.equal(added.length, count, kind)
    for (const id of added) made.set(id, { kind })
  }
  for (const [id, conversation] of made) conversation.marks = marksIn(await rig.log(id))
  await rig.host.stop()
  await cp(join(rig.host.home, 'sessions'), copyOfLogs(), { recursive: true })
  await rig.host.plugin('remove', 'dsh-sidekick')
  await rig.host.boot()
}

test('DSH 0.1.5 converts every kind of conversation that the suite has touched, and keeps its marks', async () => {
  const { node, dsh } = await ensureHost('0.1.5')
  const converted = JSON.parse(await run(node, [join(dirname(dsh[1]), 'open-logs.js'), copyOfLogs()]))
  for (const [id, { kind, marks }] of made) {
    assert.equal(converted[id].refusal, undefined, kind)
    assert.deepEqual(marksIn(converted[id].events), marks, kind)
  }
  const names = new Set([...made.values()].flatMap(({ marks }) => marks).flatMap(Object.keys))
  assert.deepEqual([...names].sort(), ['entryPoint', 'isLimited', 'record', 'sender'])
})

test('with the suite removed, each of them opens and continues', async () => {
  const { rig } = fx
  rig.model.fallback = () => 'Yes.'
  assert.deepEqual((await ids()).sort(), [...made.keys()].sort())
  for (const [id, { kind }] of made) {
    assert.ok(
      (await rig.log(id)).some(({ type }) => type === 'user/message'),
      kind,
    )
    await rig.turn(id, 'Still there?', bash('echo without the suite'))
    const request = rig.model.requests.at(-1)
    assert.match(toolResults(request)[0], /^without the suite/, kind)
    assert.deepEqual(layersOf(request), {}, kind)
    const said = request.body.messages.map(textOf)
    assert.ok(said.indexOf('Still there?') > 1, kind)
    assert.equal((await rig.log(id)).findLast(({ type }) => type === 'turn/end').data.reason.kind, 'completed', kind)
  }
  assert.deepEqual(fx.complaints, [])
})
