// From Markdown to what is said of it.
import type { MarkedToken, Token } from 'marked'
import { hasOpenFormula } from '../../../../kit/ui/markdown/math-syntax.ts'

const NO_END = String.raw`(?<!\b(?:Mr|Mrs|Ms|Dr|Prof|St|vs|[Ee]\.g|[Ii]\.e|[A-Z])\.|^\s*\d+\.)`
/** What follows a boundary never moves it, which is not so with Intl.Segmenter. */
const BOUNDARY = new RegExp(String.raw`(?<=[.!?…]["'”’)]*)${NO_END}\s|(?<=[。！？；])|\n`, 'm')
/** Each may begin code, a link, a formula, a tag or a table, which only later text can tell. */
const UNDECIDED = /[`[$<|\\][^]*/
const MARKS = /[*`~]|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])|\p{Extended_Pictographic}|\ufe0f|\u200d/gu
/** A name in backticks is a word of its sentence. */
const NAME = /^[\p{L}\p{N}]+([._-][\p{L}\p{N}]+)*$/u
/** Browsers break off long utterances, and the API refuses them. */
const PIECE = /.{1,300}(?:[\s,，、]|$)|.{1,300}/gu

/** Of a text that is still growing, only the sentences that more text will not change. */
export function sentencesOf(tokens: Token[], isWhole: boolean): string[] {
  const formula = isWhole ? -1 : tokens.findIndex(({ type, raw }) => type === 'paragraph' && hasOpenFormula(raw))
  const blocks = (formula < 0 ? tokens : tokens.slice(0, formula + 1)).flatMap(blocksOf)
  // The "x" stands for what is to come, so the last piece is always the unfinished one.
  const growing = isWhole ? [] : split(`${blocks.pop()?.replace(UNDECIDED, '') ?? ''}x`).slice(0, -1)
  return [...blocks.flatMap(split), ...growing]
    .flatMap((sentence) => sentence.replace(/\s+/g, ' ').match(PIECE) ?? [])
    .map((piece) => piece.replace(/^[\s”’」』）]+/, '').trim())
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece))
}

const split = (block: string): string[] => block.replace(MARKS, '').split(BOUNDARY)

/** A block that is not read is an empty text, which still ends the block before it. */
function blocksOf(token: Token): string[] {
  const block = token as MarkedToken
  switch (block.type) {
    case 'paragraph':
    case 'heading':
    case 'text':
      return [wordsOf(block.tokens ?? [])]
    case 'blockquote':
    case 'list_item':
      return block.tokens.flatMap(blocksOf)
    case 'list':
      return block.items.flatMap(blocksOf)
    case 'table':
      return [block.header, ...block.rows].map((row) => row.map(({ tokens }) => wordsOf(tokens)).join(', '))
    default:
      return ['']
  }
}

function wordsOf(tokens: Token[]): string {
  const wordOf = (token: MarkedToken): string => {
    if (token.type === 'br') return '\n'
    if (token.type === 'codespan') return NAME.test(token.text) ? token.text : ''
    if (token.type === 'text' || token.type === 'escape') return token.text.replace(/&#?\w+;/g, ' ')
    if (token.type === 'image' || (token.type === 'link' && !token.raw.startsWith('['))) return ''
    return 'tokens' in token ? wordsOf(token.tokens) : ''
  }
  return (tokens as MarkedToken[]).map(wordOf).join('')
}
