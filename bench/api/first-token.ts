import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import WebSocket from 'ws'
import { ChatApp, dialogue } from '../../test/support/chat-app.ts'
import { Rig } from '../../test/support/rig.ts'
import type { RealText } from '../real-text.ts'
import { median, type Row } from '../report.ts'

const MARK = 'FIRSTWORD'
const TARGET_MS = 10
/** Lets the host finish writing the last turn. */
const PAUSE_MS = 150

/** From making the request to having the first word, by three ways in turn. Both conversations are loaded. */
export async function measureFirstToken(text: RealText, turns: number, rounds: number): Promise<Row[]> {
  const rig = await Rig.start()
  const events = new WebSocket(new URL('/api/events.mux', rig.host.url))
  try {
    await once(events, 'open')
    const app = await ChatApp.withNewKey(rig, 'trusted')
    const sessionId = await rig.newConversation()
    const history: string[] = []
    const samples: Record<'direct' | 'host' | 'ours', number>[] = []
    for (let turn = 0; turn < turns + rounds; turn++) {
      const [prompt, reply] = [text.take(150), `${MARK} ${text.take(900)}`]
      const timed = async (firstWord: () => Promise<number>): Promise<number> => {
        rig.model.script([MARK, { pause: sleep(PAUSE_MS) }, reply.slice(MARK.length)])
        const start = performance.now()
        const elapsed = (await firstWord()) - start
        if (turn >= turns) await sleep(PAUSE_MS)
        return elapsed
      }
      const body = JSON.stringify({ model: 'dsh-agent', stream: true, messages: dialogue(...history, prompt) })
      const direct = await timed(() => timeOfMark(fetch(rig.model.url, { method: 'POST', body })))
      const ours = await timed(() => timeOfMark(app.post(body)))
      const host = await timed(async () => {
        const heard = timeOfEvent(events)
        await rig.send(sessionId, prompt)
        await heard
        await rig.idle(sessionId)
        return heard
      })
      history.push(prompt, reply)
      rig.model.reset()
      if (turn >= turns) samples.push({ direct, host, ours })
    }
    const [direct, host, ours] = (['direct', 'host', 'ours'] as const).map((way) =>
      median(samples.map((sample) => sample[way])),
    ) as [number, number, number]
    const name = `First token after ${turns} turns (the model alone: ${direct.toFixed(1)} ms)`
    return [
      {
        name,
        unit: 'ms',
        ours,
        baseline: host,
        target: { text: `adds at most ${TARGET_MS} ms`, met: ours - host <= TARGET_MS },
      },
    ]
  } finally {
    events.terminate()
    await rig.close()
  }
}

/** Resolves at the end of the stream. */
async function timeOfMark(response: Promise<Response>): Promise<number> {
  let time: number | undefined
  for await (const chunk of (await response).body ?? [])
    if (Buffer.from(chunk).includes(MARK)) time ??= performance.now()
  if (time === undefined) throw new Error('The stream had no first word')
  return time
}

function timeOfEvent(events: WebSocket): Promise<number> {
  return new Promise((resolve) => {
    const check = (data: Buffer): void => {
      if (!data.includes(MARK) || !data.includes('text-delta')) return
      events.off('message', check)
      resolve(performance.now())
    }
    events.on('message', check)
  })
}
