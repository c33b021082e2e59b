const MAX_DEPTH = 50

/** A position in PowerShell source. Patterns must be sticky. */
export class Scanner {
  readonly source: string
  at = 0
  /** Something was malformed, or may be read otherwise by PowerShell. */
  hasDoubt = false
  #depth = 0

  constructor(source: string) {
    // PowerShell takes typographic quotes and dashes for the plain ones.
    this.source = source
      .replace(/[\u2018-\u201b]/g, "'")
      .replace(/[\u201c-\u201e]/g, '"')
      .replace(/[\u2013-\u2015]/g, '-')
      .replace(/\r\n?/g, '\n')
    this.hasDoubt = /[\0\u0085\u2028\u2029\ufeff]/.test(source)
  }

  get isDone(): boolean {
    return this.at >= this.source.length
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at
    return pattern.test(this.source)
  }

  take(pattern: RegExp): string | undefined {
    if (!this.sees(pattern)) return undefined
    const start = this.at
    this.at = pattern.lastIndex
    return this.source.slice(start, this.at)
  }

  /** Takes the text before `end`, and passes `end`. */
  takeUntil(end: string): string {
    const found = this.source.indexOf(end, this.at)
    const text = this.source.slice(this.at, found < 0 ? undefined : found)
    this.hasDoubt ||= found < 0
    this.at += text.length + end.length
    return text
  }

  /** Passes spaces, comments and escaped line ends. */
  skipSpace(): this {
    do {
      if (this.take(/<#/y)) this.takeUntil('#>')
    } while (this.take(/[^\S\n]+|`\n|#[^\n]*/y) ?? this.sees(/<#/y))
    return this
  }

  skipLines(): this {
    do this.skipSpace()
    while (this.take(/\n+/y))
    return this
  }

  nested<Result>(read: () => Result): Result {
    if (++this.#depth > MAX_DEPTH) throw new RangeError('Nested too deep.')
    const result = read()
    this.#depth--
    return result
  }
}
