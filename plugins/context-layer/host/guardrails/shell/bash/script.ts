// Walks bash's syntax tree in the order in which it would run.
import {
  forEachChild,
  parse,
  type AndOr,
  type For,
  type Function as Definition,
  type Pipeline,
  type SyntaxNode,
} from 'unbash'
import { danger } from '../danger.ts'
import type { Reading } from '../reading.ts'
import { originOf, unknown, type Stream } from '../word.ts'
import { readCommand, redirected, setVariable, type Scope } from './command.ts'
import { hidesEffects } from './hazards.ts'
import { Expander } from './words.ts'

export function readBash(script: string, reading: Reading, input: Stream): Stream {
  return new Walker(script, reading).walk(parse(script), input)
}

class Walker {
  readonly #script: string
  readonly #reading: Reading
  #hasDoubt = false

  constructor(script: string, reading: Reading) {
    this.#script = script
    this.#reading = reading
  }

  walk(node: SyntaxNode, input: Stream): Stream {
    if (hidesEffects(node, this.#reading)) this.#doubtScript()
    return this.#reading.deeper(() => this.#read(node, input))
  }

  #read(node: SyntaxNode, input: Stream): Stream {
    const reading = this.#reading
    switch (node.type) {
      case 'Script':
        if (node.errors?.some(({ message }) => /nesting|depth/i.test(message))) throw new RangeError('Nested too deep.')
        if (node.errors?.length) this.#doubtScript()
        return this.#children(node, input)
      case 'Command':
        return readCommand(node, this.#scope(input), input)
      case 'Redirected':
        return redirected(node.redirects, this.#scope(input), input, (given) => this.walk(node.command, given))
      case 'Pipeline':
        return this.#pipeline(node, input)
      case 'AndOr':
        return this.#chain(node, input)
      case 'For':
        return this.#loop(node, input)
      case 'Function':
        return this.#definition(node)
      case 'Statement':
        return node.background ? reading.subshell(() => this.walk(node.command, input)) : this.walk(node.command, input)
      case 'Subshell':
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        if (node.type !== 'Subshell' && (!node.script || node.text.startsWith('${'))) this.#doubtScript()
        return reading.subshell(() => this.#children(node, input))
      case 'CompoundList':
        return reading.variables.branch(() => this.#children(node, input))
      default:
        return this.#children(node, input)
    }
  }

  #children(node: SyntaxNode, input: Stream): Stream {
    const outputs: Stream[] = []
    forEachChild(node, (child) => outputs.push(this.walk(child, input)))
    return { ...outputs.at(-1), origin: originOf(outputs) }
  }

  #pipeline({ commands }: Pipeline, input: Stream): Stream {
    const reading = this.#reading
    const callsItself = commands.filter(
      (stage) => stage.type === 'Command' && reading.functions.includes(stage.name?.value ?? ''),
    )
    if (callsItself.length > 1) reading.doubt(this.#script, danger('fork-bomb', true))
    if (commands.length === 1 && commands[0]) return this.walk(commands[0], input)
    return commands.reduce((piped, stage) => reading.subshell(() => this.walk(stage, piped)), input)
  }

  #chain({ commands, operators }: AndOr, input: Stream): Stream {
    const { variables } = this.#reading
    const walk = (command: SyntaxNode): Stream => this.walk(command, input)
    const mayBeSkipped = operators.includes('||')
    // Along && alone, each command knows that the ones before it ran.
    const outputs = variables.branch(() =>
      commands.map((command) => (mayBeSkipped ? variables.branch(() => walk(command)) : walk(command))),
    )
    return { ...outputs.at(-1), origin: originOf(outputs) }
  }

  /** Reads the body once for each value, while there are rounds to spare. */
  #loop({ name, wordlist = [], body }: For, input: Stream): Stream {
    const reading = this.#reading
    const { expand } = this.#scope(input)
    const listed = wordlist.flatMap((word) => expand.fields(word))
    const isFew = listed.length > 0 && listed.length <= reading.spareRounds && body.end - body.pos < 2000
    if (isFew) reading.spareRounds -= listed.length
    const outputs = (isFew ? listed : [unknown(`$${name.value}`)]).map((value) =>
      reading.variables.branch(() => {
        setVariable(name.value, value, reading)
        return this.walk(body, input)
      }),
    )
    return { origin: originOf(outputs) }
  }

  /** The body counts as run. The definition is never read-only, because it can take the name of a harmless program. */
  #definition({ name, body }: Definition): Stream {
    const reading = this.#reading
    const jobs = body.type === 'BraceGroup' || body.type === 'Subshell' ? body.body.commands : []
    const forks = jobs.some(
      ({ background, command }) => background && command.type === 'Command' && command.name?.value === name.value,
    )
    reading.doubt(`${name.value}()`, forks ? danger('fork-bomb', true) : undefined)
    reading.functions.push(name.value)
    reading.subshell(() => this.walk(body, {}))
    reading.functions.pop()
    return {}
  }

  #scope(input: Stream): Scope {
    const visit = (node: SyntaxNode): Stream => this.walk(node, input)
    return { reading: this.#reading, visit, expand: new Expander(this.#reading, visit) }
  }

  #doubtScript(): void {
    if (!this.#hasDoubt) this.#reading.doubt(this.#script)
    this.#hasDoubt = true
  }
}
