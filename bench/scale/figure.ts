import type { Rig } from '../../test/support/rig.ts'
import { median } from '../report.ts'

export interface Stage {
  rig: Rig
  /** 1, or 10. */
  factor: number
  rounds: number
}

export interface Figure {
  name: string
  unit: 'ms' | 'KB'
  value: number
  /** Whether there is more to read or to send at the larger size. Absent for the host's own figures. */
  job?: 'grows' | 'stays'
}

export const time = (name: string, value: number): Figure => ({ name, unit: 'ms', value, job: 'grows' })

export const hostTime = (name: string, value: number): Figure => ({ name, unit: 'ms', value })

export function size(name: string, sent: unknown): Figure {
  return { name, unit: 'KB', value: Buffer.byteLength(JSON.stringify(sent)) / 1000, job: 'stays' }
}

export async function elapsed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await action()
  return performance.now() - start
}

export async function medianOf(rounds: number, sample: (round: number) => Promise<number>): Promise<number> {
  const samples: number[] = []
  for (let round = 0; round < rounds; round++) samples.push(await sample(round))
  return median(samples)
}
