// One simple command: its assignments, words and redirections.
import type { Assignment, Command, Redirection } from 'unbash'
import type { Judge } from '../call.ts'
import { Options } from '../options.ts'
import { isPlainVariable } from '../programs/environment.ts'
import type { Reading } from '../reading.ts'
import { run } from '../run.ts'
import { isExact, joined, literal, unknown, type Stream, type Word } from '../word.ts'
import type { Expander, Visit } from './words.ts'

export interface Scope {
  reading: Reading
  expand: Expander
  visit: Visit
}

export function readCommand(node: Command, scope: Scope, piped: Stream): Stream {
  const { reading, expand } = scope
  const words = [...(node.name ? [node.name] : []), ...node.args].flatMap((word) =>
    word.type === 'Word' ? expand.fields(word) : assign(word, scope, true),
  )
  const settings = node.prefix.flatMap((item) => (item.type === 'Assignment' ? assign(item, scope, !node.name) : []))
  return redirected(node.redirects, scope, piped, (input) => {
    const name = words[0]?.value
    if (name === undefined) return input
    return run(words, reading, { input, settings, judge: name === 'read' ? judgeRead : undefined })
  })
}

export function setVariable(name: string, word: Word, reading: Reading): void {
  if (!reading.variables.set(name, word) || !isPlainVariable(name)) reading.doubt(`${name}=${word.text}`)
}

/** Runs `read` with the input that the redirections give it. */
export function redirected(
  redirects: readonly Redirection[],
  scope: Scope,
  piped: Stream,
  read: (input: Stream) => Stream,
): Stream {
  const { reading, expand, visit } = scope
  const targets: Word[] = []
  let input = piped
  for (const redirect of redirects) {
    if (redirect.descriptor) visit(redirect.descriptor)
    if (redirect.type === 'HereDoc') {
      const { parts, text } = redirect.body
      const body = parts ? expand.parts(parts) : literal(text)
      input = { text: body.value, origin: body.origin }
      continue
    }
    if (!redirect.target) continue
    const target = expand.single(redirect.target)
    if (redirect.type === 'HereString') input = { text: target.value, origin: target.origin }
    else if (redirect.operator.endsWith('&') && /^(\d+-?|-)$/.test(target.value) && isExact(target)) continue
    else if (redirect.operator.includes('>')) targets.push(target)
    if (redirect.type === 'Redirect' && redirect.operator.startsWith('<')) {
      if (/^\/dev\/(tcp|udp)\//.test(target.value)) reading.doubt(`< ${target.text}`)
      reading.read([target])
      input = { origin: target.origin }
    }
  }
  // The files are opened before the command can change the folder.
  const { place } = reading
  const output = read(input)
  reading.subshell(() => {
    reading.place = place
    for (const target of targets) reading.redirect(target, output)
  })
  return output
}

/** Gives the assignment as a word. One that `lasts` is kept for later commands. */
function assign(node: Assignment, { reading, expand, visit }: Scope, lasts: boolean): Word {
  const isSimple = !node.index && !node.append
  if (node.index) visit(node.index)
  const value =
    node.value.type === 'Word'
      ? expand.single(node.value)
      : {
          ...joined(
            node.value.elements.map((element) => expand.single(element)),
            ' ',
          ),
          certainty: 'unknown' as const,
        }
  if (node.index || (node.value.type === 'ArrayValue' && node.text.includes('['))) reading.doubt(node.text)
  if (lasts) setVariable(node.name, isSimple ? value : unknown(`$${node.name}`, value.origin), reading)
  return joined([literal(`${node.name}=`), value])
}

const judgeRead: Judge = ({ args, input, reading }) => {
  const options = new Options(args, '-d -n -t -p -u')
  const isTree = input.items?.some((item) => item.isTree)
  for (const { value } of options.operands)
    setVariable(value, { ...unknown(`$${value}`, input.origin), isTree }, reading)
  return { isReadOnly: args.every(isExact) && options.operands.length > 0 && options.hasOnly('-r -d -n -t') }
}
