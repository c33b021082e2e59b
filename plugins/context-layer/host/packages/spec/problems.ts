import { messageOf } from '../../../../../kit/base/errors.ts'
import type { Problem } from '../../skills/skill-file.ts'

/** Keeps a failure to the smallest part of a package (§11.3). */
export class Problems {
  readonly list: Problem[] = []

  add(where: string, message: string): void {
    this.list.push({ where, message })
  }

  /** Undefined when the part fails. */
  async isolate<T>(where: string, load: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await load()
    } catch (error) {
      this.add(where, messageOf(error))
      return undefined
    }
  }
}
