// A plugin for the benchmark's host. It times the host's own extension points from the outside, with all that is on them.
import { join } from 'node:path'
import type { Rig } from '../../test/support/rig.ts'

const POINTS = ['system-prompt/assemble', 'agent/pre-step', 'tools/pre-execute', 'tools/execute'] as const

export type Timings = Record<(typeof POINTS)[number], number[]>

const SOURCE = `
export const inject = ['commands']
export function apply(ctx) {
  let timings = {}
  let listeners = []
  // Listeners that are added last run around the others.
  const handler = () => {
    const text = JSON.stringify(timings)
    for (const remove of listeners) remove()
    timings = {}
    listeners = ${JSON.stringify(POINTS)}.map((point) => {
      const samples = (timings[point] = [])
      const time = async (...given) => {
        const start = performance.now()
        const result = await given.at(-1)()
        samples.push(performance.now() - start)
        return result
      }
      return ctx.on(point, time, { prepend: true })
    })
    return { kind: 'success', text }
  }
  ctx.effect(() => ctx.commands.register({ name: 'lap', description: 'Read and reset the timings', handler }))
}`

export async function addStopwatch(rig: Rig): Promise<void> {
  const [plugin, patch] = [join(rig.folder, 'stopwatch.mjs'), join(rig.folder, 'stopwatch.yml')]
  await rig.writeFiles({ [plugin]: SOURCE, [patch]: JSON.stringify([{ insert: [{ id: 'stopwatch', name: plugin }] }]) })
  await rig.host.reboot({ patch })
}

export async function timed(rig: Rig, conversationId: string, action: () => Promise<void>): Promise<Timings> {
  await rig.command(conversationId, '/lap')
  await action()
  return JSON.parse((await rig.command(conversationId, '/lap')).text) as Timings
}
