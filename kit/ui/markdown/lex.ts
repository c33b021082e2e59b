import { Marked, type MarkedExtension, type Token } from 'marked'
import cjkFriendly from 'marked-cjk-friendly'
import { hasOpenFormula, mathSyntax } from './math-syntax.ts'
import { pathSyntax } from './path-syntax.ts'

/** Pairing up emphasis marks takes quadratic time, so a paragraph with more of them is shown as it was written. */
const MAX_MARKS_IN_PARAGRAPH = 400

const keptAsText: MarkedExtension = {
  extensions: [
    {
      name: 'crowded',
      level: 'inline',
      tokenizer: (source, earlier) =>
        earlier.length === 0 && (source.match(/[*_~]+/g)?.length ?? 0) > MAX_MARKS_IN_PARAGRAPH
          ? { type: 'escape', raw: source, text: source }
          : undefined,
    },
  ],
  // A footnote would pass for a link's definition, and vanish. False leaves the decision to marked.
  tokenizer: { def: (source) => (/^ *\[\^/.test(source) ? undefined : false) },
}

// Plain CommonMark does not see the bold in "**注意：**这里", which models write all the time.
const marked = new Marked(cjkFriendly(), mathSyntax, pathSyntax, keptAsText)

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
    const mayReopen = closed.some((token) => token.type === 'paragraph' && hasOpenFormula(token.raw))
    if (!mayReopen && text.startsWith(closedText)) [settled, settledText] = [[...settled, ...closed], closedText]
    return tokens
  }
}
