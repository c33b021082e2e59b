import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Exchange } from '../../plugins/openai-bridge/host/api/request.ts'
import { routeOf } from '../../plugins/openai-bridge/host/api/threads/route.ts'
import type { ThreadNode } from '../../plugins/openai-bridge/host/api/threads/thread-tree.ts'
import { Threads } from '../../plugins/openai-bridge/host/api/threads/threads.ts'
import type { RealText } from '../real-text.ts'
import { median, type Row } from '../report.ts'

const TARGET_MS = 10

/** In this process, on the code that the host runs. Every conversation opens with the same line. */
export async function measureMatching(text: RealText, rounds: number, factor = 1): Promise<Row[]> {
  const [conversations, exchanges] = [1000 * factor, 500 * factor]
  const folder = await mkdtemp(join(tmpdir(), 'sidekick-bench-'))
  const threads = await Threads.open(folder, 'key')
  await threads.stopWriting()
  await rm(folder, { recursive: true })
  const have = (conversationId: string, history: Exchange[]): void => {
    let node: ThreadNode | undefined
    for (const { user, reply } of history) {
      node = threads.add(node, [], user, { conversationId, messageId: user })
      threads.end(node, reply)
      threads.close(node)
    }
  }
  const passages = Array.from({ length: 100 }, () => text.take(1050))
  const long = Array.from({ length: exchanges }, (_, index) => {
    const passage = `${index} ${passages[index % passages.length] ?? ''}`
    return { user: index === 0 ? 'Hello' : passage.slice(0, 150), reply: passage.slice(150) }
  })
  for (let number = 1; number < conversations; number++) {
    have(
      String(number),
      long.slice(0, 10).map(({ user, reply }) => ({ user, reply: `${reply} ${number}` })),
    )
  }
  have('long', long)

  const reshaped = long.map(({ user, reply }) => ({
    user,
    reply: `<think>Hmm.</think>${reply.replaceAll('\n', '\r\n')}`,
  }))
  return Object.entries({ 'as it was sent': long, 'with every reply reshaped': reshaped }).map(([how, given]) => {
    const times = Array.from({ length: rounds }, () => {
      const history = JSON.parse(JSON.stringify(given)) as Exchange[]
      const start = performance.now()
      const { base, unseen } = routeOf(threads.tree, history, threads.tree.match(history), () => false)
      const elapsed = performance.now() - start
      if (base?.turn?.conversationId !== 'long' || unseen.length > 0) throw new Error('The conversation was not found')
      return elapsed
    })
    const ours = median(times)
    const name = `Find ${2 * exchanges} messages among ${conversations} conversations, ${how}`
    return { name, unit: 'ms', ours, target: { text: `${TARGET_MS} ms`, met: ours < TARGET_MS } }
  })
}
