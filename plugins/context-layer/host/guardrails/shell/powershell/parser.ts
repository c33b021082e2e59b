// Our own parser, because tree-sitter's grammar misreads the arguments of programs, as in `git checkout -- .`.
// Control flow is flattened: its keywords are dropped, and its conditions and bodies are left as groups.
import { Scanner } from './scanner.ts'
import type { Stage, Statement, Term } from './syntax.ts'
import { Terms } from './terms.ts'

const KEYWORD =
  /(if|elseif|else|while|until|for|foreach|do|try|catch|finally|return|throw|exit|break|continue)(?=[\s({;}]|$)/iy
const DECLARATION = /(function|filter|class|enum|workflow)\s+[^\s({]+|(switch|trap|param|using|data)(?=[\s({])/iy
const EXPRESSION =
  /[$@'"({[,]|([!+-]+|-(b?not|join|split))(?=[\s\d$@'"([])|(\d+\.?\d*|0x[\da-f]+)([kmgtp]b)?(?=[\s;|)}\],+*/%=-]|\.\.|$)/iy
const OPERATOR = /-[a-z]+|(0x[\da-f]+|\d+(\.\d+)?)([kmgtp]b)?|\.\.|\?\?|[-+*/%!,?:]/iy
const STAGE_END = /[\n;|&)}]/y

export function parsePowerShell(source: string): { statements: Statement[]; hasDoubt: boolean } {
  const scanner = new Scanner(source)
  const statements = new Parser(scanner).block('')
  return { statements, hasDoubt: scanner.hasDoubt }
}

class Parser {
  readonly #scanner: Scanner
  readonly #terms: Terms

  constructor(scanner: Scanner) {
    this.#scanner = scanner
    this.#terms = new Terms(scanner, (opener) => scanner.nested(() => this.block(opener)))
  }

  block(opener: string): Statement[] {
    const scanner = this.#scanner
    const closer = opener.endsWith('(') ? /\)/y : opener.endsWith('{') ? /\}/y : opener ? /\]/y : /$/y
    const statements: Statement[] = []
    while (scanner.skipLines().take(closer) === undefined) {
      const start = scanner.at
      if (scanner.take(/;|&&|\|\|/y)) continue
      if (opener === '@{' && scanner.take(/([\w.-]+|'[^'\n]*'|"[^"$`\n]*")[ \t]*=/y)) scanner.skipLines()
      // Only a statement can start with a keyword: in `(foreach x)` it is a command.
      if (opener !== '(' && scanner.take(KEYWORD)) continue
      if (opener === '(' && statements.length > 0 && scanner.take(/in(?=[\s($@])/iy)) this.#bindLoopVariable(statements)
      else statements.push(this.#statement())
      if (scanner.at > start) continue
      scanner.hasDoubt = true
      if (scanner.isDone) break
      scanner.at++
    }
    return statements
  }

  #bindLoopVariable(statements: Statement[]): void {
    const assigned = statements.pop()?.pipeline.flatMap((stage) => stage.terms) ?? []
    this.#scanner.skipLines()
    statements.push({ ...this.#statement(), assigned })
  }

  #statement(): Statement {
    const scanner = this.#scanner
    const statement: Statement = { assigned: [], pipeline: [], declaration: scanner.take(DECLARATION) }
    for (;;) {
      scanner.skipSpace()
      const stage = this.#stage(statement.pipeline.length > 0)
      if (!stage.isCommand && scanner.take(/([-+*/%]|\?\?)?=|\+\+|--/y)) {
        for (const term of stage.terms) statement.assigned.push(term)
        scanner.skipSpace()
        if (scanner.sees(KEYWORD)) return statement
        continue
      }
      statement.pipeline.push(stage)
      const end = scanner.at
      scanner.skipLines()
      if (!scanner.take(/\|(?!\|)/y)) {
        scanner.at = end
        return statement
      }
      scanner.skipLines()
    }
  }

  #stage(isPiped: boolean): Stage {
    const scanner = this.#scanner
    const isCommand = scanner.take(/&(?!&)|\.(?=[\s$'"({])/y) !== undefined || isPiped || !scanner.sees(EXPRESSION)
    const stage: Stage = { isCommand, terms: [], targets: [] }
    while (!scanner.skipSpace().isDone && !scanner.sees(STAGE_END)) {
      if (scanner.take(/[1-6*]?>&[12]/y)) continue
      if (scanner.take(/[1-6*]?>>?/y)) {
        scanner.skipSpace()
        stage.targets.push(this.#terms.argument())
      } else if (!(isCommand ? this.#addArgument(stage.terms) : this.#addOperand(stage.terms))) break
    }
    return stage
  }

  #addArgument(terms: Term[]): boolean {
    const scanner = this.#scanner
    scanner.hasDoubt ||= scanner.sees(/--%|</y)
    const mark = scanner.take(/,|-[a-z]+:/iy)
    terms.push(mark ? textTerm(mark) : this.#terms.argument())
    // Text that runs into a bracket may end in a method call, as in `a"b".Delete()`.
    scanner.hasDoubt ||= !mark && scanner.sees(terms.length > 1 ? /[`({]/y : /`/y)
    if (mark === ',') scanner.skipLines()
    return true
  }

  /** False at what is no part of an expression, such as `=` or the keyword that follows a block. */
  #addOperand(terms: Term[]): boolean {
    const scanner = this.#scanner
    if (scanner.sees(/([-+*/%]|\?\?)?=|\+\+|--/y)) return false
    const operator = scanner.take(OPERATOR)
    const term = operator ? textTerm(operator) : this.#terms.operand()
    if (term.source === '') {
      scanner.hasDoubt ||= !scanner.sees(/\]|in\b/iy) && !terms.at(-1)?.source.endsWith('}')
      return false
    }
    terms.push(term)
    if (operator && !/^\d/.test(operator)) scanner.skipLines()
    return true
  }
}

function textTerm(text: string): Term {
  return { source: text, pieces: [{ kind: 'text', text }], isQuoted: false }
}
