// What is measured on a phone. Each scene gets a fresh visit, and the short conversation is the one on screen.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Rig } from '../../test/support/rig.ts'
import { gate } from '../../test/support/scripted-model.ts'
import { now, timeOfEvent, timeOfText } from '../page-clock.ts'
import type { RealText } from '../real-text.ts'
import type { Visit } from './surfaces.ts'

const SPEED = { bitsPerSecond: 1_600_000, roundTripMs: 150 }
export const LONG_TITLE = 'The long one'
export const LAST_WORDS = { short: 'ENDOFSHORT', long: 'ENDOFLONG' }
export const GIVE_UP_MS = 60_000

/** What a page fetches just after it has become usable still counts. */
const TAIL_MS = 1500
const TOKEN_MS = 10

export interface Stage {
  rig: Rig
  text: RealText
  visit: Visit
  conversationId: string
}

export type Figures = Record<string, number>

export async function loading({ visit }: Stage): Promise<Figures> {
  const { page, network, load } = visit
  const once = async (): Promise<{ ms: number; KB: number }> => {
    await page.goto('about:blank')
    network.cut()
    network.restore()
    return counted(visit, async () => {
      await load()
      const shownAt = await timeOfText(page, LAST_WORDS.short)
      return shownAt - (await page.evaluate(() => performance.timeOrigin))
    })
  }
  network.speed = SPEED
  const [cold, repeat] = [await once(), await once()]
  return { coldMs: cold.ms, coldKB: cold.KB, repeatMs: repeat.ms, repeatKB: repeat.KB }
}

export async function openingLong({ visit }: Stage): Promise<Figures> {
  await arrive(visit)
  const row = await visit.rowOf(LONG_TITLE)
  await row.waitFor()
  const { ms, KB } = await counted(visit, async () => {
    const shown = timeOfText(visit.page, LAST_WORDS.long)
    const clickedAt = await timeOfEvent(visit.page, 'click', () => row.click())
    return (await shown) - clickedAt
  })
  return { openMs: ms, openKB: KB }
}

export async function streaming({ rig, text, visit, conversationId }: Stage): Promise<Figures> {
  await arrive(visit)
  const start = gate()
  const reply = `FIRSTWORD ${text.take(12_000)}\n\nLASTWORD`
  const stream = await counted(visit, async () => {
    await rig.startTurn(conversationId, text.take(150), [start, { tokens: inPieces(reply, 2000), delayMs: TOKEN_MS }])
    // The model takes a while to begin, as a real one does.
    await sleep(TAIL_MS)
    const shown = timeOfText(visit.page, 'FIRSTWORD')
    const sentAt = now()
    start.open()
    const delay = (await shown) - sentAt - SPEED.roundTripMs / 2
    await visit.page.getByText('LASTWORD').waitFor({ timeout: GIVE_UP_MS })
    return delay
  })
  const other = await rig.newConversation()
  await rig.turn(other, text.take(150))
  await sleep(TAIL_MS)
  const elsewhere = await counted(visit, async () => {
    await rig.turn(other, text.take(150), { tokens: inPieces(text.take(900), 150), delayMs: TOKEN_MS })
    return 0
  })
  return { streamKB: stream.KB, firstTextMs: stream.ms, elsewhereKB: elsewhere.KB }
}

export async function stalling({ rig, visit, conversationId }: Stage): Promise<Figures> {
  await arrive(visit)
  const rest = gate()
  await rig.startTurn(conversationId, 'Go on', ['BEFORESTALL', rest, ' AFTERSTALL'])
  await timeOfText(visit.page, 'BEFORESTALL')
  visit.network.stall()
  const stalledAt = now()
  rest.open()
  const shown = visit.page.getByText('AFTERSTALL').waitFor({ timeout: GIVE_UP_MS })
  return {
    stallMs: await shown.then(
      () => now() - stalledAt,
      () => GIVE_UP_MS,
    ),
  }
}

export async function listing({ visit }: Stage): Promise<Figures> {
  await arrive(visit)
  const { ms, KB } = await counted(visit, visit.timeListing)
  return { listMs: ms, listKB: KB }
}

/** Loads the page at full speed, and then slows the link. */
async function arrive({ page, network, load }: Visit): Promise<void> {
  await load()
  await timeOfText(page, LAST_WORDS.short)
  await page.waitForLoadState('networkidle')
  network.speed = SPEED
}

async function counted({ network }: Visit, timed: () => Promise<number>): Promise<{ ms: number; KB: number }> {
  const before = network.bytes
  const ms = await timed()
  await sleep(TAIL_MS)
  return { ms, KB: (network.bytes - before) / 1000 }
}

/** The first piece is the whole first word. */
function inPieces(text: string, count: number): string[] {
  const [first = '', ...characters] = text.match(/^\S+|[^]/gu) ?? []
  const edge = (index: number): number => Math.round((index * characters.length) / (count - 1))
  return [
    first,
    ...Array.from({ length: count - 1 }, (_, index) => characters.slice(edge(index), edge(index + 1)).join('')),
  ]
}
