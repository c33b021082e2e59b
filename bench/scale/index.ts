// The same measurements on two hosts, of which the second has ten times as much of everything.
import { Rig } from '../../test/support/rig.ts'
import type { Row } from '../report.ts'
import { longConversation, manyConversations } from './conversations.ts'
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

/** Each on a host of its own, since the rig waits for a turn by listing the conversations. */
async function figuresAt(factor: number, rounds: number): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const measure of [manyConversations, longConversation, manyTools, manyFacts]) {
    const rig = await Rig.start()
    try {
      figures.push(...(await measure({ rig, factor, rounds })))
    } finally {
      await rig.close()
    }
  }
  return figures
}
