// Fenced code blocks in the replies on screen. The host's Markdown has no hook for them, and newer hosts label a
// language that they cannot highlight as just "Code". So the language is read from the reply's source.
import { walkTokens, type Tokens } from 'marked'
import { lex } from '../../ui/markdown/lex.ts'
import type { Context } from '../context.ts'
import { dataOf, keyOf, ROW, rowsOf, type RowData } from './chat-rows.ts'

const BLOCK = '.md-code-block:not([data-streaming] *, [data-variant="think"] *)'

interface Fence {
  language: string | undefined
  code: string
}

const fencesByReply = new WeakMap<RowData, Fence[]>()

/** Those of finished replies. */
export function codeBlocksIn(ctx: Context, conversationId: string, language: string): Element[] {
  return rowsOf(conversationId).flatMap((row) => {
    const blocks = row.dataset.chatFlowKind === 'assistant-step' ? [...row.querySelectorAll(BLOCK)] : []
    const reply = blocks.length > 0 ? dataOf(ctx, conversationId, keyOf(row)) : undefined
    const fences = reply ? [...fencesOf(reply)] : []
    if (!fences.some((fence) => fence.language === language)) return []
    // By content, since the host draws some fences as formulas or diagrams.
    return blocks.filter((block) => {
      const shown = withoutSpace(codeOf(block))
      const at = fences.findIndex(({ code }) => code === shown)
      return at >= 0 && fences.splice(at, 1)[0]?.language === language
    })
  })
}

export function codeOf(block: Element): string {
  return block.querySelector('pre')?.textContent ?? ''
}

/** The element that holds the whole message. What is appended to it shows underneath. */
export function messageOfBlock(block: Element): Element | null {
  return block.closest(ROW)
}

function fencesOf(reply: RowData): Fence[] {
  const known = fencesByReply.get(reply)
  if (known) return known
  const fences: Fence[] = []
  const tokens = (reply.blocks ?? []).flatMap(({ kind, text = '' }) => (kind === 'text' ? lex(text) : []))
  void walkTokens(tokens, (token) => {
    if (token.type !== 'code') return
    const { lang, text } = token as Tokens.Code
    fences.push({ language: lang?.toLowerCase().split(/\s/)[0], code: withoutSpace(text) })
  })
  fencesByReply.set(reply, fences)
  return fences
}

/** Markdown parsers differ in how they take indentation off. */
function withoutSpace(code: string): string {
  return code.replace(/\s+/g, '')
}
