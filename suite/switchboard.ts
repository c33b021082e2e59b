import { messageOf } from '../kit/base/errors.ts'
import { Cell } from '../kit/base/observable.ts'
import { Serial } from '../kit/base/serial.ts'
import { logError, missingServices, mountChild, onServicesChange } from '../kit/dsh/context.ts'
import type { Child, ChildPlugin, Context } from '../kit/dsh/context.ts'
import type { PluginStatus } from './status.ts'

interface Mount {
  plugin: ChildPlugin
  child: Child
}

/** Starts and stops child plugins, in Node and in the page alike, and knows how each one is doing. */
export class Switchboard {
  /** Goes up whenever a status may have changed. */
  readonly revision = new Cell(0)
  readonly #ctx: Context
  readonly #mounts = new Map<string, Mount>()
  readonly #statuses = new Map<string, PluginStatus>()
  /** A plugin must have let go of its routes and ports before it starts again. */
  readonly #serial = new Serial()
  #wanted: ChildPlugin[] = []

  constructor(ctx: Context) {
    this.#ctx = ctx
    onServicesChange(ctx, () => {
      this.#changed()
    })
    ctx.effect(() => () => {
      this.#wanted = []
    })
  }

  /** Makes these the plugins that run. */
  runOnly(plugins: ChildPlugin[]): void {
    this.#wanted = plugins
    this.#changed()
    this.#serial
      .run(() => this.#reconcile())
      .catch((error: unknown) => {
        logError('sidekick', error)
      })
  }

  settled(): Promise<void> {
    return this.#serial.idle()
  }

  status(name: string): PluginStatus {
    const plugin = this.#wanted.find((wanted) => wanted.name === name)
    if (!plugin) return { state: 'off' }
    const missing = missingServices(this.#ctx, plugin.needs ?? [])
    return missing.length > 0 ? { state: 'unavailable', missing } : (this.#statuses.get(name) ?? { state: 'starting' })
  }

  async #reconcile(): Promise<void> {
    for (const [name, { plugin, child }] of this.#mounts) {
      if (this.#wanted.includes(plugin)) continue
      this.#mounts.delete(name)
      this.#statuses.delete(name)
      await child.stop()
    }
    const added = this.#wanted.filter((plugin) => !this.#mounts.has(plugin.name))
    await Promise.all(added.map((plugin) => this.#mount(plugin).settled))
  }

  #mount(plugin: ChildPlugin): Child {
    const report = (status: PluginStatus): void => {
      this.#statuses.set(plugin.name, status)
      this.#changed()
    }
    const child = mountChild(this.#ctx, {
      ...plugin,
      start: async (ctx) => {
        await plugin.start(ctx)
        report({ state: 'running' })
      },
      onError: (error) => {
        report({ state: 'failed', reason: messageOf(error) })
      },
    })
    this.#mounts.set(plugin.name, { plugin, child })
    return child
  }

  #changed(): void {
    this.revision.set(this.revision.get() + 1)
  }
}
