export type Dispose = () => void

/** A value that changes. Both functions work detached, as React's `useSyncExternalStore` needs. */
export interface Observable<T> {
  readonly get: () => T
  readonly subscribe: (listener: () => void) => Dispose
}

export class Cell<T> implements Observable<T> {
  #value: T
  readonly #listeners = new Set<() => void>()

  constructor(value: T) {
    this.#value = value
  }

  readonly get = (): T => this.#value

  readonly subscribe = (listener: () => void): Dispose => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  set(value: T): void {
    if (Object.is(value, this.#value)) return
    this.#value = value
    for (const listener of [...this.#listeners]) listener()
  }

  patch(this: Cell<T & object>, changes: Partial<T>): void {
    this.set({ ...this.#value, ...changes })
  }
}
