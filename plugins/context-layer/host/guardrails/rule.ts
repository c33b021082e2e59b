// One rule: `WebSearch`, `mcp__github`, `Bash(git push *)`, `Read(.env)`, `Edit(src/**)`.
import { CodedError } from '../../../../kit/base/errors.ts'
import type { RuleEffect } from '../../state.ts'

const MAX_LENGTH = 1000

/** What a rule can be about, apart from a tool as a whole. */
export type Aspect = 'command' | 'read' | 'edit'

export interface Rule {
  effect: RuleEffect
  /** As written. */
  text: string
  /** In the form of `toolKey`. It may have wildcards. */
  tool: string
  /** Set with a pattern, and for the names that stand for a whole family of tools. */
  aspect?: Aspect
  pattern?: string
}

/** These cover their whole family, so that a rule holds whichever tool the model picks and on every system. */
const FAMILIES = new Map<string, Aspect>([
  ...['bash', 'shell', 'pwsh', 'powershell'].map((name) => [name, 'command'] as const),
  ...['edit', 'write', 'multiedit'].map((name) => [name, 'edit'] as const),
  ['read', 'read'],
])

const SEARCH_TOOLS = ['grep', 'glob']

export const ruleName = ({ effect, text }: Pick<Rule, 'effect' | 'text'>): string => `${effect} ${text}`

/** `WebSearch` and `web_search` are one tool. */
export function toolKey(name: string): string {
  const lower = name.toLowerCase()
  return lower.startsWith('mcp_') ? lower : lower.replaceAll('_', '')
}

export function parseRule(effect: RuleEffect, written: string): Rule {
  const text = written.trim()
  const refuse = (why: string): CodedError => new CodedError('invalid', `"${text.slice(0, 80)}" is not a rule: ${why}`)
  if (text.length > MAX_LENGTH) throw refuse(`it is longer than ${MAX_LENGTH} characters`)
  const [, name, inside] = /^([\w*.-]+)\s*(?:[(（](.*)[)）])?$/s.exec(text) ?? []
  if (name === undefined) throw refuse('write a tool, or a tool and a pattern, such as Bash(git push *)')
  const tool = toolKey(name)
  const pattern = inside?.trim()
  if (pattern === undefined || pattern === '*') return { effect, text, tool, aspect: FAMILIES.get(tool) }
  const aspect = SEARCH_TOOLS.includes(tool) ? 'read' : FAMILIES.get(tool)
  if (!aspect) throw refuse('only Bash, Read and Edit take a pattern')
  if (pattern === '') throw refuse('the pattern is empty')
  if (pattern.startsWith('!')) throw refuse('a pattern cannot be negated')
  // Each wildcard multiplies the time that a glob can take to fail, and a repository can bring both rule and path.
  const hasTooMany = pattern.split('**').length > 4 || /(\*[^*/\\]+){3}\*/.test(pattern)
  if (aspect !== 'command' && hasTooMany) throw refuse('it has too many wildcards')
  return { effect, text, tool, aspect, pattern }
}
