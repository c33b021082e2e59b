import { list } from './tables.ts'
import type { Word } from './word.ts'

/** A program's arguments, split as getopt does it. Lists of flags are written with spaces between them. */
export class Options {
  readonly flags: { name: string; value?: Word }[] = []
  readonly operands: Word[] = []

  /** `valued` lists the flags that take a value. With `stopsAtOperand`, the first operand ends the flags. */
  constructor(args: Word[], valued = '', stopsAtOperand = false) {
    const names = list(valued)
    let hasEnded = false
    const rest = args.values()
    for (const word of rest) {
      if (hasEnded || !/^-./.test(word.value)) {
        this.operands.push(word)
        hasEnded ||= stopsAtOperand
      } else if (word.value === '--') hasEnded = true
      else this.#addFlags(word, names, () => rest.next().value)
    }
  }

  /** A long flag also counts when it is abbreviated. */
  has(names: string): boolean {
    return this.#named(names).length > 0
  }

  hasOnly(names: string): boolean {
    const allowed = list(names)
    return this.flags.every((flag) => allowed.includes(flag.name))
  }

  values(names: string): Word[] {
    return this.#named(names).flatMap((flag) => flag.value ?? [])
  }

  #named(names: string): Options['flags'] {
    const wanted = list(names)
    return this.flags.filter(({ name }) =>
      wanted.some((each) => (name.length > 2 ? each.startsWith(name) : each === name)),
    )
  }

  #addFlags(word: Word, valued: string[], next: () => Word | undefined): void {
    const { value } = word
    const from = (start: number): Word => ({ ...word, text: value.slice(start), value: value.slice(start) })
    if (value.startsWith('--')) {
      const equals = value.indexOf('=')
      if (equals > 0) this.flags.push({ name: value.slice(0, equals), value: from(equals + 1) })
      else this.flags.push({ name: value, value: valued.includes(value) ? next() : undefined })
      return
    }
    for (let at = 1; at < value.length; at++) {
      const name = `-${value.charAt(at)}`
      if (valued.includes(name)) {
        this.flags.push({ name, value: at + 1 < value.length ? from(at + 1) : next() })
        return
      }
      this.flags.push({ name })
    }
  }
}

/** Whether none of the flags is among the arguments, or could be once the shell has expanded them. */
export function lacksFlags(args: Word[], names: string): boolean {
  // After a flag, `--` may be that flag's value and end nothing.
  const end = args.findIndex((word, at) => word.value === '--' && !/^-[^=]*$/.test(args[at - 1]?.value ?? ''))
  const open = (end < 0 ? args : args.slice(0, end)).filter((word) => word.value !== '--')
  return open.every((word) => word.certainty !== 'unknown') && !new Options(open).has(names)
}
