import { Rig } from '../../test/support/rig.ts'
import { RealText } from '../real-text.ts'
import type { Row } from '../report.ts'
import { addFactsAndRules } from './facts-and-rules.ts'
import { measureRecall, timeSteps } from './steps.ts'
import { addStopwatch } from './stopwatch.ts'

export interface Load {
  turns: number
  facts: number
  rules: number
}

interface Sample {
  requestBytes: number
  assemblyMs: number
  decisionMs: number
}

/** One host, with context-layer on and then off. */
export async function measureContext(load: Load, rounds: number): Promise<Row[]> {
  const rig = await Rig.start()
  try {
    const sentences = await addFactsAndRules(rig, load)
    await addStopwatch(rig)
    const ours = await sample(rig, load, rounds)
    const recall = load.facts > 0 ? await measureRecall(rig, sentences, rounds) : []
    await rig.setContext({ enabled: false })
    const alone = await sample(rig, load, rounds)
    const row = (name: string, unit: Row['unit'], of: (sample: Sample) => number, limit?: number): Row => ({
      name,
      unit,
      ours: of(ours),
      baseline: of(alone),
      target: limit ? { text: `adds under ${limit} ${unit}`, met: of(ours) - of(alone) < limit } : undefined,
    })
    return [
      row('First request', 'KB', ({ requestBytes }) => requestBytes / 1000, load.facts === 0 ? 3 : undefined),
      row('Assembling a step', 'ms', ({ assemblyMs }) => assemblyMs, 2),
      row('Deciding on a command', 'ms', ({ decisionMs }) => decisionMs, 1),
      ...recall,
    ]
  } finally {
    await rig.close()
  }
}

async function sample(rig: Rig, { turns }: Load, rounds: number): Promise<Sample> {
  const id = await rig.newConversation()
  const first = await rig.model.requestAfter(() => rig.turn(id, 'Hello'))
  const text = new RealText()
  for (let turn = 1; turn < turns; turn++) await rig.turn(id, text.take(150), { tokens: [text.take(900)] })
  return { requestBytes: Buffer.byteLength(JSON.stringify(first.body)), ...(await timeSteps(rig, id, rounds)) }
}
