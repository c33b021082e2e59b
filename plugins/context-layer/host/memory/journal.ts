import * as Type from 'typebox'
import { JsonFiles } from '../../../../kit/store/json-files.ts'
import type { MemoryChange } from '../../state.ts'

/** Of those that are settled, and again of those that still wait for the user. */
const KEPT = 200

const optionalText = Type.Optional(Type.String())
const schema = Type.Object({
  changes: Type.Array(
    Type.Object({
      id: Type.String(),
      at: Type.Number(),
      conversationId: Type.String(),
      project: optionalText,
      added: optionalText,
      removed: optionalText,
      by: Type.Enum(['agent', 'compaction', 'user']),
      state: Type.Enum(['done', 'waiting', 'undone']),
      isUnseen: Type.Boolean(),
    }),
  ),
})

/** The latest changes to memory, newest first, so that each can be seen and undone. */
export class Journal {
  readonly #files = new JsonFiles({ version: 1, schema, empty: { changes: [] } })
  readonly #file: string

  constructor(file: string) {
    this.#file = file
  }

  async all(): Promise<MemoryChange[]> {
    return (await this.#files.read(this.#file)).changes
  }

  /** Adds a change, or replaces the one with its id. */
  put(change: MemoryChange): Promise<void> {
    return this.#update((changes) =>
      changes.some(({ id }) => id === change.id)
        ? changes.map((other) => (other.id === change.id ? change : other))
        : [change, ...changes],
    )
  }

  remove(id: string): Promise<void> {
    return this.#update((changes) => changes.filter((change) => change.id !== id))
  }

  async #update(edit: (changes: MemoryChange[]) => MemoryChange[]): Promise<void> {
    await this.#files.update(this.#file, (stored) => {
      const counts = { waiting: 0, settled: 0 }
      return {
        changes: edit(stored.changes).filter(({ state }) => ++counts[state === 'waiting' ? state : 'settled'] <= KEPT),
      }
    })
  }
}
