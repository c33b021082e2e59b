import { list } from '../tables.ts'
import { isExact, type Word } from '../word.ts'

const SWITCHES = list(`recurse force whatif confirm verbose debug passthru raw wait file directory hidden name append
  nonewline noclobber simplematch casesensitive quiet list notmatch allmatches usebasicparsing rf fr`)
/** These abbreviate a switch too, but name a parameter that takes a value. */
const VALUED = /^(filt|filep|dest|de$|pat|li[t]|lp)/

/** A cmdlet's arguments. Each value is a list, as in `a, b`. */
export class Parameters {
  readonly positional: Word[][] = []
  readonly #named: { name: string; value: Word[] }[] = []

  constructor(args: Word[]) {
    let current: Word[] = []
    let isAwaited = false
    for (const word of args) {
      const [, name, colon] = (isExact(word) && /^--?([a-z]+)(:?)$/.exec(word.value.toLowerCase())) || []
      if (name) {
        this.#named.push({ name, value: (current = []) })
        isAwaited = colon === ':' || VALUED.test(name) || !SWITCHES.some((each) => each.startsWith(name))
      } else if (word.text === ',') isAwaited = true
      else {
        if (!isAwaited) this.positional.push((current = []))
        current.push(word)
        isAwaited = false
      }
    }
  }

  /** Whether a switch is on, under any abbreviation. */
  has(names: string): boolean {
    return this.#matching(names).some(({ value }) => !/^(\$false|0)$/i.test(value[0]?.text ?? ''))
  }

  named(names: string): Word[] {
    return this.#matching(names).flatMap(({ value }) => value)
  }

  /** The parameters in the order of their positions. One that is named leaves its position to the next. */
  bind(...order: string[]): Word[][] {
    let position = 0
    return order.map((names) =>
      this.named(names).length > 0 ? this.named(names) : (this.positional[position++] ?? []),
    )
  }

  #matching(names: string): { value: Word[] }[] {
    const wanted = list(names)
    return this.#named.filter(({ name }) => wanted.some((each) => each.startsWith(name)))
  }
}
