import type { Observable } from '../../../../kit/base/observable.ts'
import { report } from '../log.ts'

/** What each device or key has open. It is made on first use, and closed when its holder is revoked. */
export class PerHolder<Part extends { close: () => Promise<void> }> {
  readonly #make: (id: string) => Part
  readonly #parts = new Map<string, Part>()

  constructor(changes: Observable<unknown>, isValid: (id: string) => unknown, make: (id: string) => Part) {
    this.#make = make
    changes.subscribe(() => void this.#close((id) => !isValid(id)).catch(report))
  }

  of(id: string): Part {
    const part = this.#parts.get(id) ?? this.#make(id)
    this.#parts.set(id, part)
    return part
  }

  closeAll(): Promise<void> {
    return this.#close(() => true)
  }

  async #close(isDue: (id: string) => boolean): Promise<void> {
    const due = [...this.#parts].filter(([id]) => isDue(id))
    for (const [id] of due) this.#parts.delete(id)
    await Promise.all(due.map(([, part]) => part.close()))
  }
}
