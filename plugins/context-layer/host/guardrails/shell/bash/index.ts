import { forEachChild, parse, type SyntaxNode } from 'unbash'
import type { ShellAnalysis } from '../analysis.ts'

export function analyseBash(line: string): ShellAnalysis {
  const analysis: ShellAnalysis = { commands: [], reads: [], writes: [], redirectsTo: [] }
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Command' && node.name) {
      const text = [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text)).join(' ')
      const danger = /^rm -\w*r/.test(text) ? ({ kind: 'recursive-delete', isCatastrophic: false } as const) : undefined
      analysis.commands.push({ text, spellings: [text], isReadOnly: /^(ls|cat)( |$)/.test(text), danger })
    }
    forEachChild(node, visit)
  }
  visit(parse(line))
  return analysis
}
