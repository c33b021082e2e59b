/** Runs tasks one after another. A task that fails rejects its own promise and does not hold up the next. */
export class Serial {
  #last: Promise<unknown> = Promise.resolve()

  run<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(task)
    this.#last = result.catch(() => undefined)
    return result
  }

  async idle(): Promise<void> {
    await this.#last
  }
}
