import type { Context } from '../context.ts'

export interface HostMcpServer {
  name: string
  /** The URL, or the command and its arguments. */
  target: string[]
}

interface Row {
  options: { name: string }
  fiber?: { config?: { serverName?: string; url?: string; command?: string; args?: string[] } }
}

/** The servers that rows of the host's own MCP client run. */
export function hostMcpServers(ctx: Context): HostMcpServer[] {
  const rows = (ctx.get('loader') as { entries(): Iterable<Row> } | undefined)?.entries() ?? []
  return [...rows].flatMap(({ options, fiber }) => {
    const { serverName: name, url, command = '', args = [] } = fiber?.config ?? {}
    return name && options.name.includes('dsh-mcp-client') ? [{ name, target: url ? [url] : [command, ...args] }] : []
  })
}
