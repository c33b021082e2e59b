// The part of Cordis, the host's plugin framework, that we use. It is the same in Node and in the page.

export type Cleanup = () => void | Promise<void>

interface Fiber {
  await(): Promise<unknown>
  dispose(): Promise<void>
}

export interface Context {
  get(service: string): unknown
  provide(service: string, value: unknown): Cleanup
  /** Runs `setup` now, and what it returns when this plugin stops. */
  effect(setup: () => Cleanup): Cleanup
  on(event: string, listener: (...args: never[]) => unknown, options?: { prepend: boolean }): Cleanup
  plugin(plugin: { name: string; inject: readonly string[]; apply: (ctx: Context) => Promise<void> }): Fiber
}

export interface ChildPlugin {
  name: string
  /** Services that it cannot run without. It waits for them, and stops when one goes. */
  needs?: readonly string[]
  start: (ctx: Context) => void | Promise<void>
  onError?: (error: unknown) => void
}

export interface Child {
  /** Resolves once the child has started, has failed, or is waiting for a service. */
  settled: Promise<void>
  stop: () => Promise<void>
}

/** An error in a row ends the host, and one in a web entry replaces its page. An error in a child does neither. */
export function mountChild(parent: Context, { name, needs = [], start, onError }: ChildPlugin): Child {
  const apply = async (ctx: Context): Promise<void> => {
    try {
      await start(ctx)
    } catch (error) {
      logError(name, error)
      onError?.(error)
      // Cordis undoes whatever the child had registered before it failed.
      throw error
    }
  }
  const fiber = parent.plugin({ name, inject: needs, apply })
  const reportedAbove = (): void => undefined
  return { settled: fiber.await().then(reportedAbove, reportedAbove), stop: () => fiber.dispose() }
}

export function missingServices(ctx: Context, needs: readonly string[]): string[] {
  return needs.filter((service) => ctx.get(service) === undefined)
}

export function onServicesChange(ctx: Context, listener: () => void): Cleanup {
  return ctx.on('internal/service', listener)
}

export function logInfo(source: string, text: string): void {
  console.log(`${source}: ${text}`)
}

export function logError(source: string, error: unknown): void {
  console.error(`${source}:`, error)
}
