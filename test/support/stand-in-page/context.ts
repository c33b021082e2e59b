// As much of Cordis and of the host's stores as the page's half of the adapter uses.
import { Cell } from '../../../kit/base/observable.ts'
import type { Cleanup, Context } from '../../../kit/dsh/context.ts'

/** ObservableSnapshot, in @deepseek-ai/dsh-client-store 0.1.2-alpha.2. */
export class Store<Snapshot> extends Cell<Snapshot> {
  readonly getSnapshot = this.get
}

export class StandInContext implements Context {
  readonly #services: Map<string, unknown>
  readonly #cleanups: Cleanup[] = []

  constructor(services: Map<string, unknown>) {
    this.#services = services
  }

  get(service: string): unknown {
    return this.#services.get(service)
  }

  provide(service: string, value: unknown): Cleanup {
    this.#services.set(service, value)
    return () => void this.#services.delete(service)
  }

  effect(setup: () => Cleanup): Cleanup {
    const cleanup = setup()
    this.#cleanups.unshift(cleanup)
    return cleanup
  }

  on(event: string): never {
    throw new Error(`The stand-in never emits ${event}`)
  }

  /** A child whose services are not all there stays idle. */
  plugin({ inject, apply }: Parameters<Context['plugin']>[0]): ReturnType<Context['plugin']> {
    const child = new StandInContext(this.#services)
    const started = inject.every((service) => this.#services.has(service)) ? apply(child) : Promise.resolve()
    this.effect(() => () => child.dispose())
    return { await: () => started, dispose: () => child.dispose() }
  }

  async dispose(): Promise<void> {
    for (const cleanup of this.#cleanups.splice(0)) await cleanup()
  }
}
