import { Rig } from '../test/support/rig.ts'
import { median, type Row } from './report.ts'

const TARGET_MS = 100

/** From starting the process to its printing the URL. The two hosts take turns, so that both meet the same load. */
export async function measureBoot(rounds: number): Promise<Row> {
  const [withSuite, alone] = [await Rig.start(), await Rig.start({ suite: false })]
  try {
    await Promise.all([withSuite.host.stop(), alone.host.stop()])
    const samples: { ours: number; baseline: number }[] = []
    for (let round = 0; round < rounds; round++)
      samples.push({ ours: await timeBoot(withSuite), baseline: await timeBoot(alone) })
    const added = median(samples.map(({ ours, baseline }) => ours - baseline))
    return {
      name: `Start to URL (the suite adds ${added.toFixed(0)} ms)`,
      unit: 'ms',
      ours: median(samples.map(({ ours }) => ours)),
      baseline: median(samples.map(({ baseline }) => baseline)),
      target: { text: `adds at most ${TARGET_MS} ms`, met: added <= TARGET_MS },
    }
  } finally {
    await Promise.all([withSuite.close(), alone.close()])
  }
}

export async function timeBoot({ host }: Rig, patch?: string): Promise<number> {
  const start = performance.now()
  await host.boot({ patch })
  const elapsed = performance.now() - start
  await host.stop()
  return elapsed
}
