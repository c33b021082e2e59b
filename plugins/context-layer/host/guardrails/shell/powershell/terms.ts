// Reads one argument or operand.
import type { Scanner } from './scanner.ts'
import type { Piece, Statement, Term } from './syntax.ts'

/** Reads statements up to the bracket that closes `opener`. */
export type ReadBlock = (opener: string) => Statement[]

const VARIABLE = /\$(\{[^{}`]*\}|[\p{L}\d_?]+(:[\p{L}\d_?]+)?|[$^])|@\w+/uy
const TYPE = /\[[a-z][\w.]*(\[[\w.,[\] ]{0,200}?\])?\]/iy
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' }

export class Terms {
  readonly #scanner: Scanner
  readonly #block: ReadBlock

  constructor(scanner: Scanner, block: ReadBlock) {
    this.#scanner = scanner
    this.#block = block
  }

  /** In a command, where bare text is a string. */
  argument(): Term {
    return this.#term(() => {
      const isVariable = this.#scanner.sees(VARIABLE)
      const value = this.#value()
      if (!value) return this.#bare()
      const members = this.#members()
      // `$HOME\bin` goes on as text, but a string or a group ends its argument.
      return [...value, ...members, ...(isVariable && members.length === 0 ? this.#bare() : [])]
    })
  }

  /** In an expression. It has no pieces if none starts here. */
  operand(): Term {
    return this.#term(() => {
      const type = this.#scanner.take(TYPE)
      const value: Piece[] | undefined = type ? [{ kind: 'type', name: type.slice(1, -1) }] : this.#value()
      return value ? [...value, ...this.#members(type !== undefined)] : []
    })
  }

  #term(read: () => Piece[]): Term {
    const scanner = this.#scanner
    const start = scanner.at
    const isQuoted = scanner.sees(/@?['"]/y)
    const pieces = read()
    return { source: scanner.source.slice(start, scanner.at), pieces, isQuoted }
  }

  #value(): Piece[] | undefined {
    const opener = this.#scanner.take(/[$@]?\(|@?\{/y)
    return opener ? [{ kind: 'group', opener, body: this.#block(opener) }] : (this.#string() ?? this.#expansion(true))
  }

  #members(isType = false): Piece[] {
    const scanner = this.#scanner
    const pieces: Piece[] = []
    for (;;) {
      // After a type, a bracket starts another cast.
      if ((!isType || pieces.length > 0) && scanner.take(/\??\[/y))
        pieces.push({ kind: 'group', opener: '[', body: this.#block('[') })
      else if (scanner.take(/(\??\.|::)(?=[\w$'"(])/y)) {
        const name = scanner.take(/\w+/y) ?? ''
        if (name === '') pieces.push(...(this.#value() ?? []))
        const opener = scanner.sees(/\{/y) ? '' : scanner.take(/\(/y)
        pieces.push({
          kind: 'member',
          name,
          args: opener === undefined ? undefined : opener ? this.#block(opener) : [],
        })
      } else return pieces
    }
  }

  #bare(): Piece[] {
    const scanner = this.#scanner
    const pieces: Piece[] = []
    while (!scanner.isDone && !scanner.sees(/[\s;|&,(){}>]|`\n/y)) {
      // What these mean in bare text depends on how the word began.
      scanner.hasDoubt ||= scanner.sees(/[#`]|@['"$]/y)
      const next = scanner.sees(/['"]/y) ? this.#string() : this.#expansion()
      for (const piece of next ?? [this.#text(/[^\s;|&,(){}>'"`$#@]+|[^]/y)]) pieces.push(piece)
    }
    return pieces
  }

  #string(): Piece[] | undefined {
    const scanner = this.#scanner
    if (scanner.take(/@'[^\S\n]*(?=\n)/y)) return [{ kind: 'text', text: scanner.takeUntil("\n'@").slice(1) }]
    if (scanner.take(/@"[^\S\n]*(?=\n)/y)) return this.#expandable(/\n"@/y, /[^`$\n]+|[^]/y)
    if (scanner.take(/"/y)) return this.#expandable(/"(?!")/y, /[^`$"]+|""|[^]/y)
    const texts: string[] = []
    while (scanner.take(/'/y)) texts.push(scanner.takeUntil("'"))
    return texts.length > 0 ? [{ kind: 'text', text: texts.join("'") }] : undefined
  }

  #expandable(end: RegExp, plain: RegExp): Piece[] {
    const scanner = this.#scanner
    const pieces: Piece[] = [{ kind: 'text', text: '' }]
    while (!scanner.take(end)) {
      if (scanner.isDone) {
        scanner.hasDoubt = true
        break
      }
      pieces.push(...(this.#expansion() ?? [this.#text(plain)]))
    }
    return pieces
  }

  #expansion(maySplat = false): Piece[] | undefined {
    const scanner = this.#scanner
    if (scanner.take(/\$\(/y)) return [{ kind: 'group', opener: '$(', body: this.#block('$(') }]
    const variable = maySplat || scanner.sees(/\$/y) ? scanner.take(VARIABLE) : undefined
    scanner.hasDoubt ||= !variable && scanner.sees(/\$\{/y)
    return variable ? [{ kind: 'variable', name: variable.replace(/^[$@]\{?|\}$/g, '') }] : undefined
  }

  #text(plain: RegExp): Piece {
    this.#scanner.hasDoubt ||= this.#scanner.sees(/`u/y)
    const escaped = this.#scanner.take(/`[^]/y)?.charAt(1)
    const text = escaped ? (ESCAPES[escaped] ?? escaped) : (this.#scanner.take(plain) ?? '')
    return { kind: 'text', text: text === '""' ? '"' : text }
  }
}
