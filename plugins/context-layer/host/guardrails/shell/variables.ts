import type { Word } from './word.ts'

interface Branch {
  isOpen: boolean
}

/** The variables that a line sets. A value is only a guess once the branch that set it has ended. */
export class Variables {
  readonly #values = new Map<string, { word: Word; branch: Branch }>()
  #branch: Branch = { isOpen: true }

  get(name: string): Word | undefined {
    const found = this.#values.get(name)
    return found && (found.branch.isOpen ? found.word : { ...found.word, certainty: 'unknown' })
  }

  /** False if it replaces a value from outside this branch, which a loop may already have been trusted to use. */
  set(name: string, word: Word): boolean {
    const old = this.#values.get(name)
    this.#values.set(name, { word, branch: this.#branch })
    return !old?.branch.isOpen || old.branch === this.#branch || old.word.certainty === 'unknown'
  }

  /** Reads a part that may run once, many times or never. */
  branch<Result>(read: () => Result): Result {
    const outer = this.#branch
    const inner: Branch = { isOpen: true }
    this.#branch = inner
    const result = read()
    inner.isOpen = false
    this.#branch = outer
    return result
  }
}
