// Syntax with which bash can run or assign something that no command in the line shows.
import type { SyntaxNode } from 'unbash'
import type { Reading } from '../reading.ts'

const NUMERIC_TEST = /^-(eq|ne|[lg][te])$/

export function hidesEffects(node: SyntaxNode, reading: Reading): boolean {
  // Arithmetic evaluates the text of its variables, and `a[$(command)]` is valid there.
  const isNumber = (text: string): boolean => {
    const word = reading.variables.get(text.replace(/^\$/, ''))
    return /^(-?\d+|\$[#?])$/.test(text.trim()) || (word?.certainty === 'exact' && /^\d+$/.test(word.value))
  }
  switch (node.type) {
    case 'ArithmeticWord':
      return !isNumber(node.value)
    case 'ArithmeticBinary':
      return /^([^=!<>]|<<|>>)?=$/.test(node.operator)
    case 'TestBinary':
      return NUMERIC_TEST.test(node.operator) && !(isNumber(node.left.value) && isNumber(node.right.value))
    case 'TestUnary':
      return node.operator === '-v'
    case 'ParameterExpansion':
      return node.prefix === '!' || (node.index !== undefined && !/^(\d+|[@*])$/.test(node.index.text))
    case 'Slice':
      return !isNumber(node.offset.value) || !isNumber(node.length?.value ?? '0')
    case 'Default':
      return node.operator.includes('=')
    case 'ArithmeticCommandExpansion':
    case 'FileDescriptorVariable':
    case 'Transform':
    case 'Unknown':
    case 'Coproc':
    case 'Select':
      return true
    default:
      return false
  }
}
