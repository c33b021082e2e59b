// Expands bash words, as far as the line itself tells.
import type { Word as Syntax, SyntaxNode, WordPart } from 'unbash'
import type { Reading } from '../reading.ts'
import { isExact, joined, literal, unknown, type Stream, type Word } from '../word.ts'

/** Reads the commands inside a node, and gives their output. */
export type Visit = (node: SyntaxNode) => Stream

const MAX_ALTERNATIVES = 64

/** A piece of a word. One that `splits` is an unquoted expansion. */
type Piece = Word & { splits?: boolean }

export class Expander {
  readonly #reading: Reading
  readonly #visit: Visit

  constructor(reading: Reading, visit: Visit) {
    this.#reading = reading
    this.#visit = visit
  }

  /** The arguments that a word becomes. The first one carries the text. */
  fields(word: Syntax): Word[] {
    const pieces = this.#pieces(word)
    const fields = this.#alternatives(word, pieces).flatMap(split)
    const { text } = joined(pieces)
    return fields.map((field, at) => ({ ...field, text: at === 0 ? text : '' }))
  }

  /** For the places where bash does not split a word. */
  single(word: Syntax): Word {
    return joined(this.#pieces(word))
  }

  parts(parts: readonly WordPart[]): Word {
    return joined(parts.map((part) => this.#piece(part)))
  }

  #pieces(word: Syntax): Piece[] {
    const pieces = word.parts?.map((part) => this.#piece(part)) ?? [literal(word.value)]
    const [first] = pieces
    if (first && /^(\w+=)?~(\/|$)/.test(word.text)) {
      pieces[0] = { ...first, value: first.value.replace('~', () => this.#reading.place.home) }
    } else if (first && word.text.startsWith('~')) {
      pieces[0] = {
        ...first,
        value: first.value.replace(/^~(?=\w)/, () => `${this.#reading.place.home}/../`),
        certainty: 'unknown',
      }
    }
    return pieces
  }

  #piece(part: WordPart): Piece {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return literal(part.value)
      case 'DoubleQuoted':
      case 'LocaleString':
        return { ...this.parts(part.parts), maySplit: part.text.includes('@') && part.text.includes('$') }
      case 'SimpleExpansion':
        return { ...this.#variable(part.text.slice(1), part.text), splits: true }
      case 'ParameterExpansion': {
        const { origin } = this.#visit(part)
        const word = this.#variable(part.parameter, part.text)
        const { operation } = part
        if (!operation && !part.prefix && !part.index) return { ...word, splits: true }
        const keepsValue = operation?.type === 'Default' && !operation.operator.includes('+')
        return { ...unknown(part.text, origin), value: keepsValue ? word.value : part.text, splits: true }
      }
      case 'CommandExpansion':
      case 'ProcessSubstitution': {
        const { text, origin, items } = this.#visit(part)
        if (part.type === 'ProcessSubstitution') return { ...unknown(part.text, origin), certainty: 'operand' }
        const word = { ...unknown(part.text, origin), isTree: items?.some((item) => item.isTree), splits: true }
        return origin || text === undefined ? word : { ...word, value: text.trimEnd() }
      }
      case 'ArithmeticExpansion':
        this.#visit(part)
        return { ...unknown(part.text), certainty: 'operand' }
      default:
        this.#visit(part)
        // A wildcard at the start could match a file that is named like a flag.
        return unknown(part.text)
    }
  }

  #variable(name: string, text: string): Word {
    const { variables, place } = this.#reading
    const builtIn =
      name === 'HOME'
        ? literal(place.home)
        : name === 'PWD'
          ? { ...literal(place.cwd), certainty: 'operand' as const }
          : undefined
    const word = variables.get(name) ?? builtIn ?? unknown(text)
    this.#reading.spend(word.value.length)
    return { ...word, text }
  }

  /** Expands flat lists in braces. Any other braces stay unknown. */
  #alternatives(word: Syntax, pieces: Piece[]): Piece[][] {
    let rows: Piece[][] = [[]]
    for (const [at, piece] of pieces.entries()) {
      const isList = word.parts?.[at]?.type === 'BraceExpansion' && /^\{[^{}$`'"\\~[?]*\}$/.test(piece.text)
      const choices = isList ? piece.text.slice(1, -1).split(',') : []
      if (choices.length > 1 && rows.length * choices.length <= MAX_ALTERNATIVES) {
        rows = rows.flatMap((row) =>
          choices.map((choice) => [...row, choice.includes('*') ? unknown(choice) : literal(choice)]),
        )
      } else for (const row of rows) row.push(piece)
      this.#reading.spend(rows.length * piece.value.length)
    }
    return rows
  }
}

/** Applies word splitting. Where it is in doubt, the result counts as unknown. */
function split(pieces: Piece[]): Word[] {
  const word = joined(pieces)
  const loose = pieces.filter((piece) => piece.splits)
  const known = loose.filter((piece) => piece.value !== piece.text)
  const isPlain = (piece: Piece): boolean =>
    isExact(piece) ? /^[^\s*?[(]+$/.test(piece.value) : piece.certainty === 'operand' && !/[\s$`]/.test(piece.value)
  if (loose.every(isPlain) && !pieces.some((piece) => piece.maySplit)) return [word]
  const values = known.length > 0 ? word.value.trim().split(/\s+/) : [word.value]
  return values.map((value) => ({ ...word, value, certainty: 'unknown', maySplit: true }))
}
