import assert from 'node:assert/strict'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { routeOf } from '../../../../plugins/openai-bridge/host/api/threads/route.ts'
import { Threads } from '../../../../plugins/openai-bridge/host/api/threads/threads.ts'
import { fc } from '../../../support/property.ts'
import { tempFolder } from '../../../support/temp-folder.ts'

/** Plays a client against the tree. Each conversation is the list of the exchanges that its agent knows. */
async function simulation(t) {
  const threads = await Threads.open(await tempFolder(t), 'key')
  await threads.stopWriting()
  const conversations = []
  const send = (history, user, reply) => {
    const { base, undone, unseen } = routeOf(threads.tree, history, threads.tree.match(history), () => false)
    const [from, length] = base ? [Number(base.turn.conversationId), Number(base.turn.messageId)] : [-1, 0]
    const id = base && !undone ? from : conversations.push(conversations[from]?.slice(0, length) ?? []) - 1
    const known = [...conversations[id], ...unseen]
    conversations[id] = [...known, { user, reply }]
    const node = threads.add(base, unseen, user, { conversationId: String(id), messageId: String(known.length + 1) })
    threads.end(node, reply)
    threads.close(node)
    return { known, id }
  }
  return { send }
}

test('whatever is regenerated, edited or begun alike, the agent knows exactly the history that the client shows', async (t) => {
  const step = fc.record({ chat: fc.nat(2), undo: fc.nat(2), user: fc.constantFrom('hi', 'go on'), reply: fc.nat(2) })
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30 }), async (steps) => {
      const { send } = await simulation(t)
      const chats = [[], [], []]
      for (const { chat, undo, user, reply } of steps) {
        const history = chats[chat].slice(0, Math.max(0, chats[chat].length - (undo === 2 ? 1 : 0)))
        assert.deepEqual(send(history, user, `reply ${reply}`).known, history)
        chats[chat] = [...history, { user, reply: `reply ${reply}` }]
      }
    }),
    { numRuns: 100 },
  )
})

test('chats with replies of their own each keep one conversation, whatever window their client sends', async (t) => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 4 })), { maxLength: 30 }),
      async (steps) => {
        const { send } = await simulation(t)
        const [chats, ids] = [[[], [], []], []]
        for (const [index, [chat, window]] of steps.entries()) {
          const { known, id } = send(chats[chat].slice(-window), 'go on', `reply ${index}`)
          assert.deepEqual([known, id], [chats[chat], (ids[chat] ??= id)])
          chats[chat] = [...known, { user: 'go on', reply: `reply ${index}` }]
        }
      },
    ),
    { numRuns: 100 },
  )
})

test('a file of a later format is refused by name', async (t) => {
  const folder = await tempFolder(t)
  await mkdir(join(folder, 'threads'))
  await writeFile(join(folder, 'threads/key.jsonl'), '\n{"version":2}')
  await assert.rejects(Threads.open(folder, 'key'), /key\.jsonl cannot be read.*version 1 only/)
})
