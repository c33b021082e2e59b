import type { MarkedExtension } from 'marked'

export interface MathToken {
  type: 'math'
  raw: string
  tex: string
  displayed: boolean
}

const BLOCK = /^ {0,3}(?:\$\$((?:(?!\$\$)[^])+)\$\$|\\\[((?:(?!\\\])[^])+)\\\]) *(?:\n|$)/
const LINE_THAT_OPENS_A_BLOCK = /\n {0,3}(?:\$\$|\\\[)/
/** Within a line, "\[1\]" is an escaped bracket, so there brackets need some sign of TeX. */
const DISPLAYED = /^(?:\$\$([^]+?)\$\$|\\\[((?=[^\]]*(?:[=^]|\\[a-z]))[^]+?)\\\])/
/** As in Pandoc, "$5 and $6" is no formula: there is no space inside the dollars, and no digit after them. */
const INLINE = /^(?:\$(?!\s)((?:\\.|[^\\$\n`])+?)(?<!\s)\$(?!\d)|\\\((.+?)\\\)|\$ ((?=[^$\n]*[\\^])[^$\n`]+) \$)/

function mathToken(match: RegExpExecArray | null, displayed: boolean): MathToken | undefined {
  if (!match) return undefined
  return { type: 'math', raw: match[0], tex: (match[1] ?? match[2] ?? match[3] ?? '').trim(), displayed }
}

/** Where a displayed formula interrupts the paragraph that `source` starts with. */
function interruptionOf(source: string): number | undefined {
  return LINE_THAT_OPENS_A_BLOCK.exec(source.split('\n\n', 1)[0] ?? '')?.index
}

/** TeX between $, $$, \( \) and \[ \]. */
export const mathSyntax: MarkedExtension = {
  extensions: [
    { name: 'math', level: 'block', start: interruptionOf, tokenizer: (source) => mathToken(BLOCK.exec(source), true) },
    {
      name: 'math',
      level: 'inline',
      start: (source) => /\$|\\[([]/.exec(source)?.index,
      tokenizer: (source) => mathToken(DISPLAYED.exec(source), true) ?? mathToken(INLINE.exec(source), false),
    },
  ],
  // A line of just "=" in a formula does not underline a heading. False leaves the decision to marked.
  tokenizer: { lheading: (source) => (interruptionOf(source) === undefined ? false : undefined) },
}

/** Whether a paragraph has the start of a displayed formula whose end has not arrived. */
export function hasOpenFormula(paragraph: string): boolean {
  return /^ *(\$\$|\\\[)(?![^]*(\$\$|\\\]))/m.test(paragraph)
}
