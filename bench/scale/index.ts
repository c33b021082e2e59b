// The same measurements on two hosts, of which the second has ten times as much of everything.
import { Probe } from '../../test/support/faults/probe.ts'
import { Rig } from '../../test/support/rig.ts'
import { addStopwatch } from '../context/stopwatch.ts'
import type { Row } from '../report.ts'
import { longConversation, manyConversations, seedConversations } from './conversations.ts'
import type { Figure } from './figure.ts'
import { manyFacts, manyTools } from './knowledge.ts'

const FACTOR = 10
/** Two timings of the same work differ by about this much. */
const NOISE = 1.2

export async function measureScale(rounds: number): Promise<Row[]> {
  const [usual, large] = [await figuresAt(1, rounds), await figuresAt(FACTOR, rounds)]
  return usual.map(({ name, unit, value, job }, index) => {
    const baseline = large[index]?.value ?? NaN
    const limit = job === 'grows' ? FACTOR : 1
    const target = job && { text: `${limit}×`, met: baseline <= value * limit * NOISE }
    return { name, unit, ours: value, baseline, target }
  })
}

async function figuresAt(factor: number, rounds: number): Promise<Figure[]> {
  const rig = await Rig.start()
  try {
    const stage = { rig, factor, rounds }
    const seeded = await seedConversations(stage, await Probe.in(rig))
    await addStopwatch(rig)
    return [
      ...(await manyConversations(stage)),
      ...(await longConversation(stage, seeded)),
      ...(await manyTools(stage)),
      ...(await manyFacts(stage)),
    ]
  } finally {
    await rig.close()
  }
}
