// mcp.json (§7.2, §9).
import { validateHeaderName, validateHeaderValue } from 'node:http'
import * as Type from 'typebox'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { isObject } from '../../../../../kit/base/json.ts'
import type { Launch } from '../../mcp/launch.ts'
import { requireSecure } from '../secure-url.ts'
import { closed, readPackageJson, requireVersion, stringMap } from './documents.ts'
import type { PackagePaths } from './paths.ts'
import type { Problems } from './problems.ts'

export const SERVERS_FILE = 'mcp.json'

export interface PackageServer {
  name: string
  launch: Launch
}

const fileSchema = Type.Object({ $schema: Type.String(), mcpServers: Type.Record(Type.String(), Type.Unknown()) })
const stdioSchema = Type.Object({
  type: Type.String(),
  command: Type.String(),
  args: Type.Optional(Type.Array(Type.String())),
  env: Type.Optional(stringMap),
  cwd: Type.Optional(Type.String()),
})
const httpSchema = Type.Object({ type: Type.String(), url: Type.String(), headers: Type.Optional(stringMap) })

export async function readServers(paths: PackagePaths, problems: Problems): Promise<PackageServer[]> {
  const json = await readPackageJson(paths, SERVERS_FILE)
  if (!json) return []
  requireVersion(json, 'mcp')
  const servers: PackageServer[] = []
  for (const [name, entry] of Object.entries(closed(fileSchema, json, SERVERS_FILE).mcpServers)) {
    const launch = await problems.isolate(`${SERVERS_FILE}: ${name}`, () => launchOf(entry, paths))
    if (launch) servers.push({ name, launch })
  }
  return servers
}

export function launchOf(entry: unknown, paths: PackagePaths): Launch {
  const type = isObject(entry) && entry.type
  if (type === 'stdio') return stdioLaunch(closed(stdioSchema, entry, 'server'), paths)
  if (type === 'streamable-http') return httpLaunch(closed(httpSchema, entry, 'server'))
  if (type === 'sse') throw new CodedError('unsupported', 'The legacy "sse" transport is not supported in packages')
  throw new CodedError('invalid', 'A server must be an object whose type is "stdio" or "streamable-http"')
}

function stdioLaunch(
  { command, args = [], env = {}, cwd }: Type.Static<typeof stdioSchema>,
  paths: PackagePaths,
): Launch {
  const isReserved = (name: string): boolean => Object.hasOwn(paths.variables, name)
  const reserved = Object.keys(env).find(isReserved)
  if (reserved) throw new CodedError('invalid', `env may not set ${reserved}`)
  // To Windows another spelling is the same variable, and ours replaces it.
  const own = Object.entries(env).filter(([name]) => !(paths.isWindows && isReserved(name.toUpperCase())))
  return {
    type: 'stdio',
    command: paths.command(command),
    args: args.map((arg) => paths.expand(arg)),
    env: { ...Object.fromEntries(own.map(([name, value]) => [name, paths.expand(value)])), ...paths.variables },
    cwd: paths.cwd(cwd),
  }
}

function httpLaunch({ url, headers = {} }: Type.Static<typeof httpSchema>): Launch {
  // The text is checked too, because the parser repairs `https:host` and drops an empty user or fragment.
  const parsed = /^https?:\/\/[^\s\\#/?@]+([/?][^\s\\#]*)?$/i.test(url) && URL.parse(url)
  if (!parsed) throw new CodedError('invalid', 'url must be an absolute http(s) URL with no user and no fragment')
  requireSecure(parsed)
  const seen = new Set<string>()
  for (const [name, value] of Object.entries(headers)) {
    validateHeaderName(name)
    validateHeaderValue(name, value)
    if (seen.has(name.toLowerCase())) throw new CodedError('invalid', `The header "${name}" is given twice`)
    seen.add(name.toLowerCase())
  }
  return { type: 'http', url, headers }
}
