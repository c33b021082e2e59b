// The tests' side of probe-plugin.js.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import type { Rig } from '../rig.ts'
import { until } from '../until.ts'

export type Census = Record<
  'ports' | 'processes' | 'watchers' | 'timers' | 'files' | 'listeners' | 'routes' | 'plugins',
  number
>

export class Probe {
  readonly #rig: Rig
  readonly #patch: string

  /** Reboots the host with the probe in it. */
  static async in(rig: Rig): Promise<Probe> {
    const probe = new Probe(rig)
    const row = { id: 'probe', name: join(import.meta.dirname, 'probe-plugin.js') }
    await rig.writeFiles({ [probe.#patch]: JSON.stringify([{ insert: [row] }]) })
    await probe.reboot()
    return probe
  }

  private constructor(rig: Rig) {
    this.#rig = rig
    this.#patch = join(rig.folder, 'probe.yml')
  }

  reboot(): Promise<void> {
    return this.#rig.host.reboot({ patch: this.#patch })
  }

  async ask<Result>(name: string, input: object = {}): Promise<Result> {
    const url = new URL(`/probe/${name}`, this.#rig.host.url)
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(input) })
    if (!response.ok) throw new Error(await response.text())
    return (await response.json()) as Result
  }

  /** The heap and the buffers after garbage collection, in MB. */
  memory(): Promise<number> {
    return this.ask('memory')
  }

  count(): Promise<Census> {
    return this.ask('count')
  }

  /** Those kinds of which the host holds more than it did, and how many more. */
  async growthSince(before: Census): Promise<Partial<Census>> {
    const grown = Object.entries(await this.count()).map(
      ([kind, now]) => [kind, now - before[kind as keyof Census]] as const,
    )
    return Object.fromEntries(grown.filter(([, more]) => more > 0))
  }

  /** Gives what is still ending the time to end. */
  async assertNoLeakSince(before: Census): Promise<void> {
    let growth = {}
    await until(async () => Object.keys((growth = await this.growthSince(before))).length === 0).catch(() => undefined)
    assert.deepEqual(growth, {})
  }
}
