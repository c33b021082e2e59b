import { isAbsolute, relative, sep } from 'node:path'
import picomatch from 'picomatch'
import type { Rule } from './rule.ts'

/** What a path pattern is read against. */
export interface Anchors {
  home: string
  /** The project and the workspace. */
  roots: string[]
}

/** `*` stands for any text, and nothing else is special. Takes linear time. */
export function matchesWildcards(pattern: string, text: string): boolean {
  // Most patterns fail at their first letter.
  if (!pattern.startsWith('*') && !text.startsWith(pattern.charAt(0))) return false
  const [first = '', ...rest] = pattern.split('*')
  const last = rest.pop()
  if (last === undefined) return text === first
  if (!text.startsWith(first)) return false
  let at = first.length
  for (const piece of rest) {
    at = text.indexOf(piece, at)
    if (at < 0) return false
    at += piece.length
  }
  return text.length - last.length >= at && text.endsWith(last)
}

/** A rule that forbids ignores letter case, as some systems do. One that allows takes no such chance. */
const isLenient = ({ effect }: Rule): boolean => effect !== 'allow'

/** Rules are parsed once, and tried on every call. */
function oncePerRule<Made>(make: (rule: Rule) => Made): (rule: Rule) => Made {
  const made = new WeakMap<Rule, Made>()
  return (rule) => {
    const known = made.get(rule) ?? make(rule)
    made.set(rule, known)
    return known
  }
}

const folded = (rule: Rule, text: string): string => (isLenient(rule) ? text.toLowerCase() : text)

/** A last ` *` or `:*` stands for any arguments, or none. */
const formsOf = oncePerRule((rule) => {
  const pattern = folded(rule, rule.pattern ?? '*').replace(/\s+/g, ' ')
  const start = /^(.+)[ :]\*$/.exec(pattern)?.[1]
  return start === undefined ? [pattern] : [start, `${start} *`, pattern]
})

export function matchesCommand(rule: Rule, command: string): boolean {
  const text = folded(rule, command)
  return formsOf(rule).some((form) => matchesWildcards(form, text))
}

const pathTestOf = oncePerRule(compile)

/** As in .gitignore: a name without a slash matches at any depth, and a folder covers what is in it. */
export function matchesPath(rule: Rule, absolutePath: string, anchors: Anchors): boolean {
  return pathTestOf(rule)(absolutePath, anchors)
}

function compile(rule: Rule): (path: string, anchors: Anchors) => boolean {
  const written = (rule.pattern ?? '').replaceAll('\\', '/').replace(/(?<=.)\/$/, '')
  const [, prefix = '', rest = ''] = /^(~\/|~$|\.\/|\.$|\/\/|\/|)(.*)$/s.exec(written) ?? []
  const floats = prefix === '' && (!rest.includes('/') || rest.startsWith('**/'))
  // Folders such as app/(admin) are common, and patterns that mean their brackets as a group are not.
  const glob = `${floats ? '**/' : ''}${rest.replace(/[()!+@|]/g, '\\$&')}` || '**'
  const isMatch = picomatch([glob, `${glob}/**`], { dot: true, nocase: isLenient(rule), windows: false })
  const from = (folder: string, path: string): boolean => {
    const inner = path.startsWith(folder + sep) ? path.slice(folder.length + 1) : relative(folder, path)
    return !isAbsolute(inner) && (inner === '' ? glob === '**' : isMatch(inner.replaceAll(sep, '/')))
  }
  const fromTop = (path: string): boolean => isMatch(path.replaceAll(sep, '/').replace(/^\/+/, ''))
  const isGlobal = prefix.startsWith('/') || /^[a-z]:\//i.test(written) || (floats && isLenient(rule))
  return (path, { home, roots }) => {
    if (prefix.startsWith('~')) return from(home, path)
    return (isGlobal && fromTop(path)) || (prefix !== '//' && roots.some((root) => from(root, path)))
  }
}
