// The values that move through a command line, in any dialect.

/** Text that nobody has seen: it comes from the network, or out of a decoder. */
export type Origin = 'download' | 'decoded'

/** `operand`: the value is a guess or a wildcard, but cannot turn into a flag. `unknown`: it could be anything. */
export type Certainty = 'exact' | 'operand' | 'unknown'

export interface Word {
  /** As written, without quotes. */
  text: string
  /** With the variables that are known filled in. Other expansions stay as written. */
  value: string
  certainty: Certainty
  /** An unquoted expansion, which may become any number of words. */
  maySplit?: boolean
  origin?: Origin
  /** It stands for files found by walking a folder. */
  isTree?: boolean
}

/** What is known of a command's input or output. */
export interface Stream {
  text?: string
  origin?: Origin
  /** The paths that it lists. */
  items?: Word[]
}

export function literal(text: string): Word {
  return { text, value: text, certainty: 'exact' }
}

export function unknown(text: string, origin?: Origin): Word {
  return { text, value: text, certainty: 'unknown', origin }
}

export function isExact(word: Word): boolean {
  return word.certainty === 'exact'
}

/** Whether the value still holds an expansion. */
export function hasGap(word: Word): boolean {
  return !isExact(word) && /[$`]|^[<>]?\(/.test(word.value)
}

export function valuesOf(words: Word[]): string[] {
  return words.map((word) => word.value)
}

export function originOf(sources: { origin?: Origin }[]): Origin | undefined {
  return sources.find((source) => source.origin)?.origin
}

/** Pieces that stand side by side, or with a separator, as one word. */
export function joined(pieces: Word[], separator = ''): Word {
  const value = valuesOf(pieces).join(separator)
  const first = pieces.find((piece) => piece.value !== '' || !isExact(piece))
  const mayBeFlag = first?.certainty === 'unknown' || value.startsWith('-')
  return {
    text: pieces.map((piece) => piece.text).join(separator),
    value,
    certainty: pieces.every(isExact) ? 'exact' : mayBeFlag ? 'unknown' : 'operand',
    origin: originOf(pieces),
    isTree: pieces.some((piece) => piece.isTree),
  }
}
