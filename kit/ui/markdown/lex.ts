import { Marked, type Token, type TokenizerExtension } from 'marked'
import cjkFriendly from 'marked-cjk-friendly'

export interface MathToken {
  type: 'math'
  raw: string
  tex: string
  displayed: boolean
}

const DISPLAYED_MATH = /^(?:\$\$([^]+?)\$\$|\\\[([^]+?)\\\])/
const DISPLAYED_MATH_ALONE = /^ {0,3}(?:\$\$((?:(?!\$\$)[^])+)\$\$|\\\[((?:(?!\\\])[^])+)\\\]) *(?:\n|$)/
/** As in Pandoc, "$5 and $6" is no formula: there is no space inside the dollars, and no digit after them. */
const INLINE_MATH = /^(?:\$(?!\s)((?:\\.|[^\\$\n`])+?)(?<!\s)\$(?!\d)|\\\((.+?)\\\))/

function mathToken(match: RegExpExecArray | null, displayed: boolean): MathToken | undefined {
  return match ? { type: 'math', raw: match[0], tex: (match[1] ?? match[2] ?? '').trim(), displayed } : undefined
}

const mathBlock: TokenizerExtension = {
  name: 'math',
  level: 'block',
  tokenizer: (source) => mathToken(DISPLAYED_MATH_ALONE.exec(source), true),
}

const mathInText: TokenizerExtension = {
  name: 'math',
  level: 'inline',
  start: (source) => /\$|\\[([]/.exec(source)?.index,
  tokenizer: (source) => mathToken(DISPLAYED_MATH.exec(source), true) ?? mathToken(INLINE_MATH.exec(source), false),
}

// Plain CommonMark does not see the bold in "**注意：**这里", which models write all the time.
const marked = new Marked(cjkFriendly(), { extensions: [mathBlock, mathInText] })

export function lex(text: string): Token[] {
  return marked.lexer(text)
}

/** More text can still change this many blocks at the end: a list, the blank line after it, and its next item. */
const OPEN_BLOCKS = 3

/** Lexes a text that grows at its end. Only its last blocks are read again, and the others keep their identity. */
export function createStreamLexer(): (text: string) => Token[] {
  let settled: Token[] = []
  let settledText = ''
  return (rawText) => {
    const text = rawText.replace(/\r\n?/g, '\n')
    if (!text.startsWith(settledText)) [settled, settledText] = [[], '']
    const tokens = [...settled, ...lex(text.slice(settledText.length))]
    const closed = tokens.slice(settled.length, -OPEN_BLOCKS)
    const closedText = settledText + closed.map((token) => token.raw).join('')
    // A formula that is still open may yet swallow the blocks after it.
    const mayReopen = closed.some(
      (token) => token.type === 'paragraph' && /^ *(\$\$|\\\[)(?![^]*(\$\$|\\\]))/.test(token.raw),
    )
    if (!mayReopen && text.startsWith(closedText)) [settled, settledText] = [[...settled, ...closed], closedText]
    return tokens
  }
}
