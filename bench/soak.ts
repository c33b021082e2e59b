// The host keeps every token in memory, so a second host without the suite gets the same turns at the same time.
import { setTimeout as sleep } from 'node:timers/promises'
import type WebSocket from 'ws'
import { overviewTopic } from '../plugins/openai-bridge/state.ts'
import { ChatApp, dialogue } from '../test/support/chat-app.ts'
import { LinkClient } from '../test/support/faults/link-client.ts'
import { Probe } from '../test/support/faults/probe.ts'
import { Rig } from '../test/support/rig.ts'
import { textOf, type Reply } from '../test/support/scripted-model.ts'
import { until } from '../test/support/until.ts'
import { prose } from './prose.ts'
import type { Row } from './report.ts'

const PANELS = 50
const STREAMS = 20
const SAMPLES = 5
const WORDS = 200
const WORD_MS = 25
/** From the first sample to the last. */
const FLAT_MB = 5

interface Sample {
  seconds: number
  ours: number
  alone: number
}

export async function measureSoak(minutes: number): Promise<Row[]> {
  const [ours, alone] = [await Rig.start(), await Rig.start({ suite: false })]
  try {
    const probes = [await Probe.in(ours), await Probe.in(alone)]
    for (const { model } of [ours, alone]) model.fallback = ({ body }) => replyTo(body.messages.map(textOf).join('\n'))
    const [playOurs, playAlone] = [await withPanelsAndApps(ours), await fromTheDesktop(alone)]
    const samples: Sample[] = []
    const start = performance.now()
    const seconds = (): number => (performance.now() - start) / 1000
    let rounds = 0
    while (samples.length < SAMPLES) {
      await Promise.all([playOurs(rounds), playAlone(rounds++)])
      for (const { model } of [ours, alone]) model.reset()
      if (seconds() < ((samples.length + 1) * minutes * 60) / SAMPLES) continue
      const [withSuite = NaN, without = NaN] = await Promise.all(probes.map((probe) => probe.memory()))
      samples.push({ seconds: seconds(), ours: withSuite, alone: without })
    }
    return rowsOf(samples, rounds * STREAMS)
  } finally {
    await Promise.all([ours.close(), alone.close()])
  }
}

const promptOf = (round: number, stream: number): string => `Message number ${round * STREAMS + stream}`
const answerOf = (number: number): string => `${prose(WORDS, number)} END${number}.`

function replyTo(conversation: string): Reply {
  const [, number] = [...conversation.matchAll(/Message number (\d+)/g)].at(-1) ?? []
  return { text: answerOf(Number(number)), delayMs: WORD_MS }
}

async function fromTheDesktop(rig: Rig): Promise<(round: number) => Promise<unknown>> {
  const ids = await Promise.all(Array.from({ length: STREAMS }, () => rig.newConversation()))
  return async (round) => {
    await Promise.all(ids.map((id, stream) => rig.send(id, promptOf(round, stream))))
    await until(() => rig.model.requests.length === STREAMS)
    // Asking for the list is work for the host, so it waits until the replies can be over.
    await sleep(WORDS * WORD_MS)
    await until(async () => !(await rig.conversations()).some(({ running }) => running))
  }
}

/** In each round every app adds a turn to its chat. Every panel connects anew, follows a chat, and must see its end. */
async function withPanelsAndApps(rig: Rig): Promise<(round: number) => Promise<unknown>> {
  const app = await ChatApp.withNewKey(rig, 'trusted')
  const panels: LinkClient[] = []
  while (panels.length < PANELS) panels.push(await LinkClient.ofNewDevice(rig))
  const histories = Array.from({ length: STREAMS }, (): string[] => [])
  let ids: string[] = []

  const follow = async (panel: LinkClient, id: string): Promise<{ socket: WebSocket; hasEnded: boolean }> => {
    const watch = { hasEnded: false }
    const socket = await panel.follow([overviewTopic.name, `conversation/${id}`], (frame) => {
      watch.hasEnded ||=
        frame.kind === 'events' && frame.events.some((event) => (event as { type?: string }).type === 'turn-ended')
    })
    return Object.assign(watch, { socket })
  }
  const chat = async (round: number, history: string[], stream: number): Promise<void> => {
    history.push(promptOf(round, stream))
    history.push(await app.stream(dialogue(...history)).done)
    if (history.at(-1) !== answerOf(round * STREAMS + stream)) throw new Error('A stream has had the wrong text')
  }
  return async (round) => {
    const watching = round === 0 ? [] : panels
    const watches = await Promise.all(
      watching.map((panel, index) => follow(panel, ids[(index + (round % 2)) % STREAMS] ?? '')),
    )
    await Promise.all(histories.map((history, stream) => chat(round, history, stream)))
    await until(() => watches.every(({ hasEnded }) => hasEnded))
    for (const { socket } of watches) socket.terminate()
    if (round === 0) ids = (await rig.conversations()).map(({ sessionId }) => sessionId)
  }
}

function rowsOf(samples: Sample[], turns: number): Row[] {
  const growth = (host: 'ours' | 'alone'): number => (samples.at(-1)?.[host] ?? NaN) - (samples[0]?.[host] ?? NaN)
  const [ours, baseline] = [growth('ours'), growth('alone')]
  return [
    ...samples.map((sample): Row => ({
      name: `After ${sample.seconds.toFixed(0)} s`,
      unit: 'MB',
      ours: sample.ours,
      baseline: sample.alone,
    })),
    {
      name: `Growth since the first (${turns} turns in all)`,
      unit: 'MB',
      ours,
      baseline,
      target: { text: `adds under ${FLAT_MB} MB`, met: ours - baseline < FLAT_MB },
    },
  ]
}
