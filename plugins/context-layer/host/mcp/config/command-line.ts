// A command line from a README, as an entry. No shell will run it, and a backslash may be that of a Windows path.
import { parseArgs } from 'node:util'
import { CodedError } from '../../../../../kit/base/errors.ts'

const WORD = /(?:"(?:\\"(?=\S)|[^"])*"|'[^']*'|\\ |[^\s"'])+|["']/g
const PART = /"((?:\\"(?=.)|[^"])*)"|'([^']*)'|([^"']+)/gs
const ASSIGNMENT = /^[A-Za-z_]\w*=/
const URL_START = /^[a-z]+:\/\//i

const ADD_OPTIONS = {
  transport: { type: 'string', short: 't' },
  scope: { type: 'string', short: 's' },
  env: { type: 'string', short: 'e', multiple: true },
  header: { type: 'string', short: 'H', multiple: true },
  url: { type: 'string' },
  'bearer-token-env-var': { type: 'string' },
} as const

/** `name` is for a line that has none. */
export function parseCommandLine(text: string, name: string): Record<string, object> {
  const line = text.replace(/^\$ /, '').replace(/\s[\\^`]\r?\n/g, ' ')
  if (line.includes('\n')) throw new CodedError('invalid', 'Paste one command, a URL or JSON')
  const words = (line.match(WORD) ?? []).map(unquoted)
  if (/^(claude|codex) mcp add\b/.test(words.slice(0, 3).join(' '))) return addedBy(words.slice(2))
  const start = words.findIndex((word) => !ASSIGNMENT.test(word))
  return { [name]: start < 0 ? {} : entryOf(words.slice(start), words.slice(0, start)) }
}

function entryOf([command = '', ...args]: string[], variables: string[]): object {
  if (URL_START.test(command) && args.length === 0) return { url: command }
  return { command, ...(args.length > 0 && { args }), ...(variables.length > 0 && { env: tableOf(variables, '=') }) }
}

/** Many READMEs give only the command that adds their server to Claude Code or Codex. */
function addedBy([verb, ...args]: string[]): Record<string, object> {
  if (verb !== 'add') throw new CodedError('invalid', 'Paste only the JSON of this command')
  const { values, positionals } = parseAdd(args)
  const [name = '', ...words] = positionals
  const { transport, url, env = [], header, 'bearer-token-env-var': token } = values
  const entry = {
    ...(transport && { type: transport }),
    ...entryOf(url ? [url] : words, env),
    ...(header && { headers: tableOf(header, ':') }),
    ...(token && { bearer_token_env_var: token }),
  }
  return { [name]: entry }
}

function parseAdd(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof ADD_OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: ADD_OPTIONS, allowPositionals: true })
  } catch (cause) {
    throw new CodedError('invalid', `Put "--" before the server's own command, or paste that command alone`, { cause })
  }
}

function tableOf(pairs: string[], separator: string): Record<string, string> {
  const split = pairs.map((pair) => pair.split(separator))
  return Object.fromEntries(split.map(([name = '', ...rest]) => [name, rest.join(separator).trim()]))
}

function unquoted(word: string): string {
  if (word === '"' || word === "'") throw new CodedError('invalid', `A ${word} in the command is not closed`)
  if (/^(&&?|\|\|?|;|\d?>>?|<)$/.test(word)) throw new CodedError('invalid', `"${word}" needs a shell, and none is run`)
  const withPlaceholders = (part: string): string => part.replace(/\$([A-Za-z_]\w*)/g, '${$1}')
  return word
    .replace(/^~(?=$|\/)/, '${userHome}')
    .replace(
      PART,
      (_part, double?: string, single?: string, bare?: string) =>
        single ?? withPlaceholders(double?.replaceAll('\\"', '"') ?? bare?.replaceAll('\\ ', ' ') ?? ''),
    )
}
