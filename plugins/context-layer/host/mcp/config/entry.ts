// One server of a list, as any of the apps writes it.
import { CodedError, messageOf } from '../../../../../kit/base/errors.ts'
import { isObject } from '../../../../../kit/base/json.ts'
import type { Launch, OAuthClient } from '../launch.ts'
import { Fields } from './fields.ts'

export interface ServerEntry {
  name: string
  /** Its placeholders are unresolved. Absent when there is a fault. */
  launch?: Launch
  fault?: string
  /** By its own file, or by one of Claude Code's lists. */
  isDisabled: boolean
  envFile?: string
  connectSeconds?: number
  callSeconds?: number
  disabledTools?: string[]
  onlyTools?: string[]
}

export const URL_KEYS = ['url', 'serverUrl', 'httpUrl']

/** Never throws: what is wrong with an entry is its `fault`. */
export function parseEntry(name: string, raw: unknown): ServerEntry {
  let isDisabled = false
  try {
    if (!isObject(raw)) throw new CodedError('invalid', 'the entry must be an object with a "command" or a "url"')
    const fields = new Fields(raw)
    isDisabled = fields.flag('disabled') === true || fields.flag('enabled') === false
    if (name.trim() === '') throw new CodedError('invalid', 'the server needs a name')
    const startupMs = fields.duration('startup_timeout_ms')
    return withoutUndefined({
      name,
      launch: launchIn(fields),
      isDisabled,
      envFile: fields.text('envFile'),
      connectSeconds: fields.duration('connectSeconds', 'startup_timeout_sec') ?? (startupMs && startupMs / 1000),
      callSeconds: fields.duration('callSeconds', 'tool_timeout_sec'),
      disabledTools: fields.list('disabledTools', 'disabled_tools'),
      onlyTools: fields.list('onlyTools', 'enabled_tools'),
    })
  } catch (error) {
    return { name, fault: messageOf(error), isDisabled }
  }
}

export function checkUrl(url: string): void {
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return
  throw new CodedError('invalid', '"url" must be an address that starts with http:// or https://')
}

function launchIn(fields: Fields): Launch {
  const [command, url] = [fields.text('command'), fields.text(...URL_KEYS)]
  const type = typeIn(fields)
  if (command && url && !type) throw new CodedError('invalid', 'it has a "command" and a "url", so it needs a "type"')
  if (command && (type ?? 'stdio') === 'stdio') {
    const env = { ...passedVariables(fields), ...fields.table('env') }
    return withoutUndefined({ type: 'stdio', command, args: fields.list('args') ?? [], env, cwd: fields.text('cwd') })
  }
  if (url && type !== 'stdio') {
    if (!url.includes('${')) checkUrl(url)
    return withoutUndefined({ type: type ?? 'http', url, headers: headersIn(fields), oauth: oauthIn(fields) })
  }
  const needed = type ? `"${type === 'stdio' ? 'command' : 'url'}", as its type is ${type}` : '"command" or a "url"'
  throw new CodedError('invalid', `it needs a ${needed}`)
}

function typeIn(fields: Fields): Launch['type'] | undefined {
  const given = fields.text('type', 'transport')
  const type = given?.toLowerCase().replace(/^streamable[-_ ]?/, '')
  if (type === undefined || type === 'stdio' || type === 'http' || type === 'sse') return type
  throw new CodedError('invalid', `the type "${given ?? ''}" is not one of: stdio, http, sse`)
}

/** Codex starts a server without those of its variables that are not set. */
const ifSet = (variable: string, fallback = ''): string => `\${${variable}:-${fallback}}`

function passedVariables(fields: Fields): Record<string, string> {
  const given = fields.raw('env_vars')
  const names = Array.isArray(given) ? given.map((item: unknown) => (isObject(item) ? item.name : item)) : given
  return Object.fromEntries(new Fields({ env_vars: names }).list('env_vars')?.map((name) => [name, ifSet(name)]) ?? [])
}

function headersIn(fields: Fields): Record<string, string> {
  const headers = fields.table('headers', 'http_headers')
  for (const [name, variable] of Object.entries(fields.table('env_http_headers'))) {
    headers[name] = ifSet(variable, headers[name])
  }
  const token = fields.text('bearer_token_env_var')
  return token ? { ...headers, Authorization: `Bearer \${${token}}` } : headers
}

function oauthIn(fields: Fields): OAuthClient | undefined {
  const section = fields.section('oauth', 'auth')
  const scopeIn = (from: Fields): string | undefined =>
    Array.isArray(from.raw('scopes')) ? from.list('scopes')?.join(' ') : from.text('scope', 'scopes')
  const client = withoutUndefined({
    clientId: section.text('clientId', 'client_id'),
    clientSecret: section.text('clientSecret', 'client_secret'),
    scope: scopeIn(section) ?? scopeIn(fields),
  })
  return Object.keys(client).length > 0 ? client : undefined
}

function withoutUndefined<const Value extends object>(object: Value): Value {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as Value
}
