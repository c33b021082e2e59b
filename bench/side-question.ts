import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser } from 'playwright-core'
import { diskState, writtenBetween } from '../test/support/disk.ts'
import { Network } from '../test/support/network.ts'
import { HostPage } from '../test/support/page.ts'
import { Rig } from '../test/support/rig.ts'
import type { RecordedRequest } from '../test/support/scripted-model.ts'
import { timeFromClickTo, timeOfEvent } from './page-clock.ts'
import { prose } from './prose.ts'
import { median, type Row } from './report.ts'

const QUOTE = 'the quoted remark'
const LAST_WORD = 'FIN'
const ANSWER_TOKENS = 150
const TOKEN_MS = 20
/** The host writes its caches up to five seconds after a change. */
const DISK_SETTLE_MS = 6000

interface Stage {
  rig: Rig
  browser: Browser
  proxy: Network
  conversationId: string
  mainRequest: RecordedRequest
}

interface Asked {
  openMs: number
  requestMs: number
  request: RecordedRequest
}

type Sample = Record<'prefixShare' | 'diskKB' | 'browserKB' | 'openMs' | 'requestMs', number>

export async function measureSideQuestions(browser: Browser, turns: number, rounds: number): Promise<Row[]> {
  const rig = await Rig.start()
  const proxy = await Network.to(rig.host.url)
  try {
    const stage = { rig, browser, proxy, ...(await converse(rig, turns)) }
    const ours: Sample[] = []
    const baseline: Sample[] = []
    for (let round = 0; round < rounds; round++) {
      ours.push(await sample(stage, round, askInSideChat))
      baseline.push(await sample(stage, round, askInFork))
    }
    return rowsOf(ours, baseline)
  } finally {
    proxy.close()
    await rig.close()
  }
}

async function converse(rig: Rig, turns: number): Promise<Pick<Stage, 'conversationId' | 'mainRequest'>> {
  const conversationId = await rig.newConversation()
  for (let turn = 1; turn < turns; turn++) {
    await rig.turn(conversationId, prose(25, turn), prose(140, -turn))
    rig.model.reset()
  }
  const mainRequest = await rig.model.requestAfter(() =>
    rig.turn(conversationId, prose(25, 0), `${prose(140, 0)} ${QUOTE}.`),
  )
  await sleep(DISK_SETTLE_MS)
  return { conversationId, mainRequest }
}

/** One question in a fresh page, counted from before the first click to the end of the answer. */
async function sample(stage: Stage, round: number, ask: (ui: HostPage, rig: Rig) => Promise<Asked>): Promise<Sample> {
  const { rig, browser, proxy, conversationId, mainRequest } = stage
  const ui = await HostPage.open(browser, proxy.url, conversationId, { launchUrl: rig.host.launchUrl })
  await ui.paneButton.waitFor()
  await ui.select(QUOTE)
  await ui.page.waitForLoadState('networkidle')
  rig.model.script({ text: `${prose(ANSWER_TOKENS - 1, 1000 + round)} ${LAST_WORD}`, delayMs: TOKEN_MS })
  const [disk, bytes] = [await diskState(rig.folder), proxy.bytes]

  const { openMs, requestMs, request } = await ask(ui, rig)
  const browserKB = (proxy.bytes - bytes) / 1000
  await ui.close()
  await sleep(DISK_SETTLE_MS)
  const written = [...writtenBetween(disk, await diskState(rig.folder)).values()]
  const diskKB = written.reduce((total, size) => total + size, 0) / 1000
  return { openMs, requestMs, browserKB, diskKB, prefixShare: prefixShare(mainRequest, request) }
}

async function askInSideChat(ui: HostPage, rig: Rig): Promise<Asked> {
  await ui.rightClick(QUOTE)
  const item = ui.page.getByRole('menuitem', { name: 'Ask in side chat' })
  const openMs = await timeFromClickTo(ui.page, 'aside textarea:focus', () => item.click())
  const asked = await typeAndSend(ui, rig)
  await ui.answered()
  await ui.button('Close side chat').click()
  return { openMs, ...asked }
}

/** The time is the fork call plus Enter to the request. Opening the fork in between is not held against it. */
async function askInFork(ui: HostPage, rig: Rig): Promise<Asked> {
  const branch = ui.conversation.getByRole('button', { name: /^Branch/ }).last()
  const forkCall = ui.page.waitForEvent('requestfinished', (request) => request.url().endsWith('/session.fork'))
  const openMs = await timeFromClickTo(ui.page, '[data-chat-flow]', () => branch.click())
  const forkMs = (await forkCall).timing().responseEnd
  await ui.conversation.getByText(QUOTE).waitFor()
  await ui.mainComposer.click()
  const { requestMs, request } = await typeAndSend(ui, rig)
  await ui.conversation.getByText(new RegExp(`${LAST_WORD}$`)).waitFor()
  await ui.page.getByRole('button', { name: 'Send message' }).waitFor()
  return { openMs, requestMs: forkMs + requestMs, request }
}

async function typeAndSend({ page }: HostPage, { model }: Rig): Promise<Omit<Asked, 'openMs'>> {
  await page.keyboard.type('What does this mean?', { delay: 30 })
  let pressedAt = NaN
  const request = await model.requestAfter(async () => {
    pressedAt = await timeOfEvent(page, 'keydown', () => page.keyboard.press('Enter'))
  })
  return { requestMs: request.receivedAt - pressedAt, request }
}

/** In the order that a provider reads a request: system prompt, tools, messages. */
function prefixShare(main: RecordedRequest, side: RecordedRequest): number {
  const flatten = ({ body: { messages, tools } }: RecordedRequest): Buffer =>
    Buffer.from([messages[0], tools, ...messages.slice(1)].map((part) => JSON.stringify(part)).join(''))
  const [mainBytes, sideBytes] = [flatten(main), flatten(side)]
  const firstDifference = mainBytes.findIndex((byte, index) => byte !== sideBytes[index])
  return firstDifference < 0 ? 100 : (100 * firstDifference) / mainBytes.length
}

function rowsOf(ourSamples: Sample[], baselineSamples: Sample[]): Row[] {
  const row = (
    key: keyof Sample,
    name: string,
    unit: Row['unit'],
    text: string,
    isMet: (ours: number, baseline: number) => boolean,
  ): Row => {
    const [ours = NaN, baseline = NaN] = [ourSamples, baselineSamples].map((samples) =>
      median(samples.map((one) => one[key])),
    )
    return { name, unit, ours, baseline, target: { text, met: isMet(ours, baseline) } }
  }
  return [
    row('prefixShare', "Share of main's request repeated as the prefix", '%', '100%', (ours) => ours === 100),
    row('diskKB', 'Written to disk', 'KB', '0', (ours) => ours === 0),
    row('browserKB', 'Sent to the browser', 'KB', '10 KB', (ours) => ours <= 10),
    row(
      'requestMs',
      'Enter to the model request',
      'ms',
      '50 ms, and half the fork',
      (ours, fork) => ours <= Math.min(50, fork / 2),
    ),
    row('openMs', 'Click to ready for typing', 'ms', '100 ms', (ours) => ours <= 100),
  ]
}
