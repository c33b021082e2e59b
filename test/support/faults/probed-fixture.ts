import assert from 'node:assert/strict'
import { after, afterEach, before } from 'node:test'
import type { SuiteState } from '../../../suite/status.ts'
import { Rig } from '../rig.ts'
import { until } from '../until.ts'
import { LinkClient } from './link-client.ts'
import { Probe } from './probe.ts'

/** One host with a probe in it for a test file, and no browser. After each test the host must still be up. */
export class ProbedFixture {
  rig!: Rig
  probe!: Probe

  constructor(prepare?: () => Promise<void>) {
    before(async () => {
      this.rig = await Rig.start()
      this.probe = await Probe.in(this.rig)
      await this.allRunning()
      await prepare?.()
    })
    afterEach(() => {
      this.rig.model.reset()
      assert.ok(this.rig.host.process, `The host has ended:\n${this.rig.host.output}`)
    })
    after(() => this.rig.close())
  }

  get page(): LinkClient {
    return LinkClient.ofPage(this.rig.host.url)
  }

  /** What the host has printed, less the lines that say that all is well. */
  get complaints(): string[] {
    return this.rig.host.output
      .split('\n')
      .filter((line) => !/^(dsh web: |openai-bridge: (listening|added|revoked)|$)/.test(line))
  }

  async reboot(): Promise<void> {
    await this.probe.reboot()
    await this.allRunning()
  }

  /** Waits until every plugin that is switched on runs. */
  async allRunning(): Promise<void> {
    await until(async () => {
      const { plugins } = await this.page.stateOf<SuiteState>('suite')
      return (
        plugins.length === 4 &&
        plugins.every(({ status, settings }) => status.state === (settings.enabled ? 'running' : 'off'))
      )
    })
  }

  async chat(prompt = 'Hello'): Promise<string> {
    const id = await this.rig.newConversation()
    await this.rig.turn(id, prompt)
    return id
  }
}
