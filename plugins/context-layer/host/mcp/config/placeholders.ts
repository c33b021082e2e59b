// Fills in an entry. No error holds a filled-in text, since any of them may have a secret in it.
import { basename, isAbsolute, resolve, sep } from 'node:path'
import { parseEnv } from 'node:util'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { readText } from '../../../../../kit/store/text-file.ts'
import type { Launch } from '../launch.ts'
import { checkUrl, type ServerEntry } from './entry.ts'

const MAX_ENV_FILE_BYTES = 1024 * 1024
const MIN_SECRET_LENGTH = 6
/** Any other `${…}` is left for the shell that the entry may start. A fallback can hold placeholders too. */
const PLACEHOLDER =
  /\$\{(?:input:(?<input>[^:{}]+)|(?<env>env:)?(?<name>[A-Za-z_]\w*|\/))(?::-(?<fallback>(?:[^{}]|\{[^{}]*\})*))?\}/g
const ONLY_IF_SET = /^\$\{\w+:-\}$/
export const RELATIVE_WORD = /^\.\.?($|[\\/])/
const HOME = /^~(?=$|[\\/])/

export interface Place {
  workspace: string
  home: string
  lookUp: (name: string) => Promise<string | undefined>
}

/** A relative `cwd` or `envFile` starts at the workspace. The entry's own `env` goes over that of the file. */
export async function resolveLaunch({ launch, envFile, fault }: ServerEntry, place: Place): Promise<Launch> {
  if (!launch) throw new CodedError('invalid', fault ?? 'the entry has no "command" or "url"')
  if (launch.type !== 'stdio') {
    const [url, headers] = [await fill(launch.url, place), await fillTable(launch.headers, place)]
    checkUrl(url)
    checkHeaders(headers)
    return { ...launch, url, headers, ...(launch.oauth && { oauth: await fillTable({ ...launch.oauth }, place) }) }
  }
  return {
    type: 'stdio',
    command: await fillPath(launch.command, place),
    args: await Promise.all(launch.args.map((argument) => fill(argument, place))),
    env: { ...(envFile && (await variablesIn(envFile, place))), ...(await fillTable(launch.env, place)) },
    ...(launch.cwd && { cwd: resolve(place.workspace, await fillPath(launch.cwd, place)) }),
  }
}

/** Whether it means something else in another workspace, by a placeholder or by a relative path. */
export function usesWorkspace({ launch, envFile }: ServerEntry): boolean {
  if (/\$\{workspaceFolder(Basename)?(\}|:-)/.test(JSON.stringify([launch, envFile]))) return true
  if (launch?.type !== 'stdio') return false
  return (
    [launch.cwd, envFile].some((path) => path && !isAbsolute(path) && !HOME.test(path) && !path.startsWith('${')) ||
    [launch.command, ...launch.args].some((word) => RELATIVE_WORD.test(word))
  )
}

/** Puts the placeholders back. `filled` has the values by name, and a short one would match ordinary words. */
export function concealed(text: string, filled: Map<string, string>): string {
  return [...filled]
    .filter(([, value]) => value.length >= MIN_SECRET_LENGTH)
    .sort(([, a], [, b]) => b.length - a.length)
    .reduce((rest, [name, value]) => rest.split(value).join(`\${${name}}`), text)
}

/** In one pass: a value that looks like a placeholder stays as it is. */
async function fill(text: string, place: Place): Promise<string> {
  const values = await Promise.all([...text.matchAll(PLACEHOLDER)].map(({ groups = {} }) => valueOf(groups, place)))
  const filled = text.replace(PLACEHOLDER, () => values.shift() ?? '')
  if (filled.includes('\0')) throw new CodedError('invalid', 'the entry or one of its variables has a NUL character')
  return filled
}

async function valueOf(groups: Partial<Record<string, string>>, place: Place): Promise<string> {
  const { input, env, name = '', fallback } = groups
  const variable = input === undefined ? name : upperSnakeCase(input)
  const value = (env ? undefined : builtIn(name, place)) ?? (await place.lookUp(variable))
  if (value) return value
  if (fallback !== undefined) return fill(fallback, place)
  if (value === undefined) throw new CodedError('missing-variable', `the variable ${variable} is not set`)
  return value
}

function builtIn(name: string, { workspace, home }: Place): string | undefined {
  const values = { workspaceFolder: workspace, workspaceFolderBasename: basename(workspace), userHome: home }
  return new Map(Object.entries({ ...values, pathSeparator: sep, '/': sep })).get(name)
}

function upperSnakeCase(id: string): string {
  return id.replace(/(?<=[a-z\d])(?=[A-Z])|[^\p{L}\d]+/gu, '_').toUpperCase()
}

function fillPath(path: string, place: Place): Promise<string> {
  return fill(path.replace(HOME, '${userHome}'), place)
}

async function fillTable(table: Record<string, string>, place: Place): Promise<Record<string, string>> {
  const filled: [string, string][] = []
  for (const [name, text] of Object.entries(table)) {
    const value = await fill(text, place)
    if (value !== '' || !ONLY_IF_SET.test(text)) filled.push([name, value])
  }
  return Object.fromEntries(filled)
}

async function variablesIn(envFile: string, place: Place): Promise<Record<string, string>> {
  const path = resolve(place.workspace, await fillPath(envFile, place))
  // The system's own error has the filled-in path.
  const text = await readText(path, MAX_ENV_FILE_BYTES).catch(() => null)
  if (typeof text === 'string') return parseEnv(text) as Record<string, string>
  const cause = text === null ? 'cannot be read as UTF-8 text of at most 1 MB' : 'does not exist'
  throw new CodedError('invalid', `the envFile ${envFile} ${cause}`)
}

/** Otherwise `fetch` would refuse the header, and quote its value. */
function checkHeaders(headers: Record<string, string>): void {
  for (const [name, value] of Object.entries(headers)) {
    if (/^[\t -~\x80-\xff]*$/.test(value.trim())) continue
    throw new CodedError('invalid', `the header ${name} has a line break or another character that HTTP forbids`)
  }
}
