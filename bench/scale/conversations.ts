import { ChatApp, dialogue } from '../../test/support/chat-app.ts'
import { LinkClient } from '../../test/support/faults/link-client.ts'
import { Probe } from '../../test/support/faults/probe.ts'
import type { Rig } from '../../test/support/rig.ts'
import { measureMatching } from '../api/matching.ts'
import { timeSteps } from '../context/steps.ts'
import { addStopwatch } from '../context/stopwatch.ts'
import { RealText } from '../real-text.ts'
import { elapsed, hostTime, medianOf, size, time, type Figure, type Stage } from './figure.ts'

const TURNS = 200
const CONVERSATIONS = 1000
const PLAYED_TURNS = 3
/** Each look at a conversation that is not in memory yet takes a copy of its own. */
const LONG_COPIES = 3

/** A few turns are played, and the host's own store writes the copies, with the last turn repeated. */
async function seed(rig: Rig, [prompt, reply]: [string, string], copies: number, turns: number): Promise<string[]> {
  const probe = await Probe.in(rig)
  const conversationId = await rig.newConversation()
  for (let turn = 0; turn < PLAYED_TURNS; turn++) await rig.turn(conversationId, prompt, reply)
  const ids = await probe.ask<string[]>('seedCopies', { conversationId, copies, repeats: turns - PLAYED_TURNS })
  await addStopwatch(rig)
  return ids
}

export async function manyConversations({ rig, factor, rounds }: Stage): Promise<Figure[]> {
  const label = `${CONVERSATIONS} conversations`
  await seed(rig, [new RealText().take(150), 'Done.'], CONVERSATIONS * factor, PLAYED_TURNS)
  const host = await elapsed(() => rig.conversations())
  let phone!: LinkClient
  const list = (): Promise<unknown> => phone.call('panel.list', { query: '', shown: {} })
  const first = await elapsed(async () => {
    phone = await LinkClient.ofNewDevice(rig)
    await list()
  })
  const [matching] = await measureMatching(new RealText(), rounds, factor)
  return [
    hostTime(`${label}: the host's own list`, host),
    time(`${label}: pairing, and the phone's first list`, first),
    time(`${label}: each later list`, await medianOf(rounds, () => elapsed(list))),
    size(`${label}: that list`, await list()),
    time(`${label}: finding a history of 1000 messages`, matching?.ours ?? NaN),
  ]
}

export async function longConversation({ rig, factor, rounds }: Stage): Promise<Figure[]> {
  const label = `${TURNS} turns`
  const text = new RealText()
  const exchange: [string, string] = [text.take(150), text.take(900)]
  const longIds = await seed(rig, exchange, LONG_COPIES, TURNS * factor)
  const history = Array.from({ length: TURNS * factor }, () => exchange).flat()
  const [id = ''] = longIds
  const open = async (conversationId: string): Promise<number> => {
    const phone = await LinkClient.ofNewDevice(rig)
    return elapsed(() => phone.stateOf(`conversation/${conversationId}`))
  }
  const openCold = await medianOf(LONG_COPIES, (round) => open(longIds[round] ?? ''))
  const snapshot = await (await LinkClient.ofNewDevice(rig)).stateOf(`conversation/${id}`)
  await rig.turn(id, 'Load it')
  const openLoaded = await medianOf(rounds, () => open(id))

  const untilRequest = async (action: () => Promise<unknown>): Promise<number> => {
    const start = performance.timeOrigin + performance.now()
    const { receivedAt, body } = await rig.model.requestAfter(action)
    if (body.messages.length < history.length) throw new Error('The request lacks part of the conversation')
    rig.model.reset()
    return receivedAt - start
  }
  const app = await ChatApp.withNewKey(rig, 'trusted')
  const askAside = async (round: number): Promise<number> => {
    const chat = { chatId: `chat-${round}`, conversationId: id }
    await rig.call('quote-ask.open', chat)
    const taken = await untilRequest(() => rig.call('quote-ask.ask', { ...chat, question: 'Why?' }))
    await rig.call('quote-ask.close', chat)
    return taken
  }
  const fromApp = (round: number): Promise<unknown> =>
    app.complete(dialogue(...history, `And ${round}?`), { model: id })
  const figures = [
    time(`${label}: opening on the phone, from disk`, openCold),
    time(`${label}: opening on the phone, loaded`, openLoaded),
    size(`${label}: what the phone gets`, snapshot),
    hostTime(
      `${label}: the host's own message, to the request`,
      await medianOf(rounds, () => untilRequest(() => rig.turn(id, 'Go'))),
    ),
    time(`${label}: a side question, to the request`, await medianOf(rounds, askAside)),
    time(
      `${label}: a chat app's message, to the request`,
      await medianOf(rounds, (round) => untilRequest(() => fromApp(round))),
    ),
  ]
  const { assemblyMs, decisionMs } = await timeSteps(rig, id, Math.min(rounds, 3))
  rig.model.reset()
  return [
    ...figures,
    time(`${label}: assembling a step`, assemblyMs),
    time(`${label}: deciding on a command`, decisionMs),
  ]
}
