import type { Browser } from 'playwright-core'
import { Rig } from '../../test/support/rig.ts'
import { RealText } from '../real-text.ts'
import { median, type Row } from '../report.ts'
import * as scenes from './scenes.ts'
import { hostUi, panel } from './surfaces.ts'

const LONG_TURNS = 200
const CONVERSATIONS = 1000

const ROWS: [key: string, name: string, target: number][] = [
  ['coldKB', 'Cold load', 80],
  ['coldMs', 'Cold load', 1500],
  ['repeatKB', 'Repeat visit', 8],
  ['repeatMs', 'Repeat visit', 800],
  ['openKB', `Open a ${LONG_TURNS}-turn conversation`, 20],
  ['openMs', `Open a ${LONG_TURNS}-turn conversation`, 300],
  ['streamKB', 'Stream 2,000 tokens', 30],
  ['firstTextMs', "First text, beyond the link's delay", 50],
  ['elsewhereKB', 'A reply in another conversation', 1],
  ['listKB', `List ${CONVERSATIONS} conversations`, 8],
  ['listMs', `List ${CONVERSATIONS} conversations`, 500],
  ['stallMs', `Recovery from a stall (given up at ${scenes.GIVE_UP_MS} ms)`, 10_000],
]

export async function measurePhone(browser: Browser, rounds: number): Promise<Row[]> {
  const rig = await Rig.start()
  const text = new RealText()
  const samples = new Map([panel, hostUi].map((surface) => [surface, [] as scenes.Figures[]]))
  const newShort = (): Promise<string> => converse(rig, text, 2, scenes.LAST_WORDS.short)
  /** Without `shared`, each visit has a new conversation, which the scene may add to. */
  const play = async (
    scene: (stage: scenes.Stage) => Promise<scenes.Figures>,
    shared?: string,
    times = rounds,
  ): Promise<void> => {
    for (const [surface, figures] of Array.from({ length: times }, () => [...samples]).flat()) {
      const conversationId = shared ?? (await newShort())
      const visit = await surface(browser, rig, conversationId)
      figures.push(await scene({ rig, text, visit, conversationId }))
      await visit.page.context().close()
      visit.network.close()
    }
  }
  try {
    const sessionId = await converse(rig, text, LONG_TURNS, scenes.LAST_WORDS.long)
    await rig.host.api('session.rename', { sessionId, title: scenes.LONG_TITLE })
    const short = await newShort()
    await play(scenes.openingLong, short)
    await play(scenes.loading, short)
    await play(scenes.streaming)
    await play(scenes.stalling, undefined, 1)
    await multiply(rig, text)
    await play(scenes.listing)
  } finally {
    await rig.close()
  }
  return ROWS.map(([key, name, target]) => {
    const [ours = NaN, baseline = NaN] = [...samples.values()].map((all) =>
      median(all.flatMap((figures) => figures[key] ?? [])),
    )
    const unit = key.endsWith('KB') ? 'KB' : 'ms'
    return { name, unit, ours, baseline, target: { text: `${target} ${unit}`, met: ours <= target } }
  })
}

async function converse(rig: Rig, text: RealText, turns: number, lastWord: string): Promise<string> {
  const id = await rig.newConversation()
  for (let turn = 1; turn <= turns; turn++) {
    await rig.turn(id, text.take(150), text.take(900) + (turn === turns ? `\n\n${lastWord}` : ''))
    rig.model.reset()
  }
  return id
}

/** Fills the host up with titled conversations, and restarts it so that they are not loaded. */
async function multiply(rig: Rig, text: RealText): Promise<void> {
  const source = await converse(rig, text, 1, '')
  const words = text.take(60 * CONVERSATIONS).replace(/\s+/g, ' ')
  for (let count = (await rig.conversations()).length; count < CONVERSATIONS; count++) {
    const { sessionId } = await rig.host.api<{ sessionId: string }>('session.fork', { sessionId: source })
    await rig.host.api('session.rename', { sessionId, title: words.slice(count * 30, count * 30 + 30) })
  }
  await rig.host.reboot()
}
