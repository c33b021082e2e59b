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

/** Short flags keep their case, since `git branch -d` is not `git branch -D`. */
const folded = (rule: Rule, text: string): string =>
  isLenient(rule) ? text.replace(/\S+/g, (word) => (/^-\w$/.test(word) ? word : word.toLowerCase())) : text

/** A last ` *` or `:*` stands for any arguments, or none. */
const formsOf = oncePerRule((rule) => {
  const pattern = folded(rule, rule.pattern ?? '*').replace(/\s+/g, ' ')
  const start = /^(.+)[ :]\*$/.exec(pattern)?.[1]
  return start === undefined ? [pattern] : [start, `${start} *`, pattern]
})

export function matchesCommand(rule: Rule, command: string): boolean {
  const forms = formsOf(rule)
  const [start = ''] = forms
  // Most rules are about another program.
  if (!start.startsWith('*') && start.charAt(0).toLowerCase() !== command.charAt(0).toLowerCase()) return false
  const text = folded(rule, command)
  const takesMore = forms.length > 1
  return forms.some((form) => matchesWildcards(form, text)) || (takesMore && isLenient(rule) && hasAll(start, text))
}

/** The command begins with the pattern's words, and has its flags anywhere and bundled in any way. */
function hasAll(pattern: string, command: string): boolean {
  const [wanted, given] = [pattern, command].map((text) => text.split(' ')) as [string[], string[]]
  const plain = (words: string[]): string[] => words.filter((word) => !word.startsWith('-'))
  const flags = (words: string[]): string[] =>
    words.flatMap((word) => (/^-\w+$/.test(word) ? Array.from(word.slice(1)) : word.startsWith('-') ? word : []))
  return (
    plain(wanted).every((word, index) => matchesWildcards(word, plain(given)[index] ?? '')) &&
    flags(wanted).every((flag) => flags(given).includes(flag))
  )
}

/** No wildcard inside a word stands for further words, or for a way up: `rm -rf dist/*` is not `rm -rf dist/a src`. */
export function matchesWordByWord({ pattern = '' }: Rule, command: string): boolean {
  const [wanted, given] = [pattern.replace(/:\*$/, ' *').split(/\s+/), command.split(' ')]
  const isOpen = wanted.at(-1) === '*'
  const fits = (word: string, index: number): boolean =>
    word === given[index] || (matchesWildcards(word, given[index] ?? '') && !given[index]?.includes('..'))
  return (isOpen || wanted.length === given.length) && (isOpen ? wanted.slice(0, -1) : wanted).every(fits)
}

const pathTestOf = oncePerRule(compile)

/** As in .gitignore: a name without a slash matches at any depth, and a folder covers what is in it. */
export function matchesPath(rule: Rule, absolutePath: string, anchors: Anchors): boolean {
  return pathTestOf(rule)(absolutePath, anchors)
}

function compile(rule: Rule): (path: string, anchors: Anchors) => boolean {
  const written = (rule.pattern ?? '')
    .replaceAll('\\', '/')
    .replace(/^\$\{?HOME\}?(?=\/|$)/, '~')
    .replace(/(?<=.)\/$/, '')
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
  // Looking for a piece of the pattern is far quicker than matching it, and rules out most paths.
  const piece = /[{[]/.test(rest) ? '' : (/[\w-]+/.exec(rest)?.[0].toLowerCase() ?? '')
  return (path, { home, roots }) => {
    if (!path.toLowerCase().includes(piece)) return false
    if (prefix.startsWith('~')) return from(home, path)
    return (isGlobal && fromTop(path)) || (prefix !== '//' && roots.some((root) => from(root, path)))
  }
}
