import { ChatApp, dialogue } from '../../test/support/chat-app.ts'
import { LinkClient } from '../../test/support/faults/link-client.ts'
import type { Probe } from '../../test/support/faults/probe.ts'
import { measureMatching } from '../api/matching.ts'
import { timeSteps } from '../context/steps.ts'
import { RealText } from '../real-text.ts'
import { elapsed, hostTime, medianOf, size, time, type Figure, type Stage } from './figure.ts'

const TURNS = 200
const CONVERSATIONS = 1000
const PLAYED_TURNS = 3
/** Each look at a conversation that is not in memory yet takes a copy of its own. */
const LONG_COPIES = 3

interface Seeded {
  longIds: string[]
  history: string[]
}

/** A few turns are played, and the host's own store writes the copies. */
export async function seedConversations({ rig, factor }: Stage, probe: Probe): Promise<Seeded> {
  const text = new RealText()
  const [prompt, reply] = [text.take(150), text.take(900)]
  const copiesOf = async (answer: string, copies: number, repeats: number): Promise<string[]> => {
    const conversationId = await rig.newConversation()
    for (let turn = 0; turn < PLAYED_TURNS; turn++) await rig.turn(conversationId, prompt, answer)
    return probe.ask('seedCopies', { conversationId, copies, repeats })
  }
  const longIds = await copiesOf(reply, LONG_COPIES, TURNS * factor - PLAYED_TURNS)
  await copiesOf('Done.', CONVERSATIONS * factor, 0)
  return { longIds, history: Array.from({ length: TURNS * factor }, () => [prompt, reply]).flat() }
}

export async function manyConversations({ rig, factor, rounds }: Stage): Promise<Figure[]> {
  const label = `${CONVERSATIONS} conversations`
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

export async function longConversation({ rig, rounds }: Stage, { longIds, history }: Seeded): Promise<Figure[]> {
  const label = `${TURNS} turns`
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
