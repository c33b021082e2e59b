import { ChatApp, dialogue } from '../../test/support/chat-app.ts'
import { Rig } from '../../test/support/rig.ts'
import type { RealText } from '../real-text.ts'
import type { Row } from '../report.ts'

const STREAMS = 20

/** Each stream begins a conversation, and gets a text of its own at 100 words a second. */
export async function measureParallel(text: RealText): Promise<Row[]> {
  const rig = await Rig.start()
  try {
    const app = await ChatApp.withNewKey(rig, 'trusted')
    const replies = Array.from({ length: STREAMS }, () => text.take(2000))
    rig.model.fallback = ({ body }) => {
      const number = Number(/stream number (\d+)/.exec(JSON.stringify(body.messages))?.[1])
      return { text: replies[number] ?? '', delayMs: 10 }
    }
    const got = await Promise.all(replies.map((_, number) => app.stream(dialogue(`stream number ${number}`)).done))
    const ours = (100 * got.filter((content, number) => content === replies[number]).length) / STREAMS
    return [
      {
        name: `Of ${STREAMS} parallel streams, with exactly their own text`,
        unit: '%',
        ours,
        target: { text: '100%', met: ours === 100 },
      },
    ]
  } finally {
    await rig.close()
  }
}
