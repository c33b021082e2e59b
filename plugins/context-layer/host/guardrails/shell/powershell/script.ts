// Walks parsed PowerShell. Every script block counts as run.
import { danger } from '../danger.ts'
import type { Reading } from '../reading.ts'
import { run } from '../run.ts'
import { joined, literal, originOf, unknown, type Stream, type Word } from '../word.ts'
import { cmdletJudge } from './cmdlets.ts'
import { isHarmlessType, judgeMethod } from './dotnet.ts'
import { parsePowerShell } from './parser.ts'
import type { Piece, Stage, Statement, Term } from './syntax.ts'
import { asArgument, blockWord, isBlock, variableValue } from './values.ts'

/** Others are properties, drives such as `$env:`, or settings such as `$PSDefaultParameterValues`. */
const PLAIN_VARIABLE = /^\$(?!ps)\w+$/i

export function readPowerShell(script: string, reading: Reading, input: Stream): Stream {
  const { statements, hasDoubt } = parsePowerShell(script)
  if (hasDoubt) reading.doubt(script)
  return readBlock(statements, reading, input)
}

function readBlock(statements: Statement[], reading: Reading, input: Stream = {}): Stream {
  const outputs = reading.deeper(() => statements.map((statement) => readStatement(statement, reading, input)))
  return { ...outputs.at(-1), origin: originOf(outputs) }
}

function readStatement({ assigned, pipeline, declaration }: Statement, reading: Reading, input: Stream): Stream {
  if (declaration) reading.doubt(declaration)
  const names = pipeline.map((stage) => stage.terms[0]?.source ?? '')
  if (names.filter((name) => reading.functions.includes(name)).length > 1)
    reading.doubt(names.join(' | '), danger('fork-bomb', true))
  reading.functions.push(declaration?.split(/\s+/)[1] ?? ' ')
  const output = pipeline.reduce((piped, stage) => readStage(stage, reading, piped), input)
  reading.functions.pop()
  for (const target of assigned) {
    wordsOf(target, reading)
    const value = output.items?.[0] ?? unknown(target.source)
    if (PLAIN_VARIABLE.test(target.source))
      reading.variables.set(target.source.slice(1).toLowerCase(), { ...value, origin: output.origin })
    else if (target.source !== ',') reading.doubt(`${target.source} =`)
  }
  return output
}

function readStage({ isCommand, terms, targets }: Stage, reading: Reading, input: Stream): Stream {
  if (input.items ?? input.origin)
    reading.variables.set('_', { ...(input.items?.[0] ?? unknown('$_')), origin: input.origin })
  const words = terms.flatMap((term) => wordsOf(term, reading)).map((word) => asArgument(word, reading))
  const output = isCommand ? readCommand(words, reading, input) : readExpression(words, reading)
  for (const target of targets) {
    if (/^\$null$/i.test(target.source)) continue
    for (const word of wordsOf(target, reading)) reading.redirect(asArgument(word, reading), output)
  }
  return output
}

function readCommand(words: Word[], reading: Reading, input: Stream): Stream {
  const [name] = words
  // The commands in `& { … }` have been read already.
  if (!name || isBlock(name)) return { origin: name?.origin }
  const judge = cmdletJudge(name.value, reading)
  return run(judge ? words : words.filter((word) => word.text !== ','), reading, { input, judge })
}

function readExpression(words: Word[], reading: Reading): Stream {
  // -as converts like a cast, to a type that may be given as a string.
  if (words.some((word) => /^-as$/i.test(word.text))) reading.doubt(joined(words, ' ').text)
  const items = words.filter((word) => word.text !== ',')
  const isSum = items.some((word) => word.text === '+')
  const values = isSum ? [joined(items.filter((word) => word.text !== '+'))] : items
  return { items: values, text: values[0]?.value, origin: originOf(words) }
}

/** A term gives several words if it is a list in brackets. */
function wordsOf({ source, pieces, isQuoted }: Term, reading: Reading): Word[] {
  reading.spend(source.length)
  const [first] = pieces
  if (first?.kind === 'group' && pieces.length === 1 && !isQuoted) {
    const { items = [], origin } = readBlock(first.body, reading)
    if (first.opener.endsWith('{')) return [blockWord(source, origin)]
    const words = items.length > 0 ? items : [unknown(source)]
    return words.map((word, at) => ({ ...word, text: at === 0 ? source : '', certainty: 'unknown', origin }))
  }
  let parts: Word[] = []
  for (const piece of pieces) {
    if (piece.kind !== 'member') parts.push(valueOf(piece, reading))
    else parts = [memberOf(piece, joined(parts), { type: first?.kind === 'type' ? first.name : '', source, reading })]
  }
  const word = joined(parts)
  return [
    isQuoted || pieces.every((piece) => piece.kind === 'text' || piece.kind === 'variable')
      ? word
      : { ...word, text: source },
  ]
}

function valueOf(piece: Exclude<Piece, { kind: 'member' }>, reading: Reading): Word {
  if (piece.kind === 'text') return literal(piece.text)
  if (piece.kind === 'variable') return variableValue(piece.name, reading)
  if (piece.kind === 'type') {
    if (!isHarmlessType(piece.name)) reading.doubt(`[${piece.name}]`)
    return unknown(`[${piece.name}]`)
  }
  const { items, origin } = readBlock(piece.body, reading)
  return { ...(items?.[0] ?? unknown('$(…)')), text: '$(…)', certainty: 'unknown', origin }
}

function memberOf(
  { name, args }: Extract<Piece, { kind: 'member' }>,
  target: Word,
  { type, source, reading }: { type: string; source: string; reading: Reading },
): Word {
  const text = `$value.${name}`
  if (!args) return /^(fullname|path)$/i.test(name) ? { ...target, text } : unknown(text, target.origin)
  const given = readBlock(args, reading)
  const verdict = judgeMethod({ type, method: name, target, args: given.items ?? [] }, reading)
  if (!verdict.isReadOnly) reading.doubt(source, verdict.danger)
  return unknown(text, verdict.origin ?? target.origin ?? given.origin)
}
