import type { Observable } from '../base/observable.ts'
import type { Hub } from '../chat/link/node/hub.ts'
import { mountChild, type Cleanup, type Context } from '../dsh/context.ts'

export const SUITE_SERVICE = 'sidekick'

/** The Node half of a plugin. */
export interface HostPlugin<Settings> {
  name: string
  /** Host services that it cannot run without. The settings page names those that are missing. */
  needs: readonly string[]
  /** Runs each time the plugin is switched on. Switching it off undoes every `ctx.effect`. May throw. */
  start: (ctx: Context, hub: Hub, settings: Observable<Settings>) => Promise<void>
}

/** What the root row offers to the plugins' rows. */
export interface Suite {
  register: <Settings>(plugin: HostPlugin<Settings>) => Cleanup
  /** Resolves once the host has booted, and each plugin that is on has started or failed to. Never rejects. */
  started: Promise<void>
  isOn: (plugin: string) => boolean
  addFaults: (read: ReadFaults) => Cleanup
}

/** By the name of a plugin's part, why it does not work. Undefined for one that does. No secrets. */
export type Faults = Record<string, string | undefined>

export type ReadFaults = () => Faults | Promise<Faults>

/** For `dsh-sidekick doctor`, which calls `read` when it is run. */
export function reportFaults(ctx: Context, read: ReadFaults): void {
  ctx.effect(() => (ctx.get(SUITE_SERVICE) as Suite).addFaults(read))
}

/** All that a plugin's row does. The suite then starts and stops the plugin by its switch. */
export function joinSuite<Settings>(row: Context, plugin: HostPlugin<Settings>): void {
  const start = (ctx: Context): void => {
    ctx.effect(() => (ctx.get(SUITE_SERVICE) as Suite).register(plugin))
  }
  mountChild(row, { name: plugin.name, needs: [SUITE_SERVICE], start })
}
