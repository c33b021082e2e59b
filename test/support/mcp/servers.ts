// Entries for mcp.json, and the model's calls of MCP tools.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CHECKOUT } from '../run.ts'
import type { Step } from '../scripted-model.ts'

export interface StdioEntry {
  command: string
  args: string[]
}

export const STUB_SERVER = join(import.meta.dirname, 'stub-server.js')

export function stubServer(...args: string[]): StdioEntry {
  return { command: process.execPath, args: [STUB_SERVER, ...args] }
}

/** One of the protocol's reference servers, from npm. */
export function realServer(name: 'everything' | 'filesystem' | 'memory', ...args: string[]): StdioEntry {
  const main = join(CHECKOUT, `node_modules/@modelcontextprotocol/server-${name}/dist/index.js`)
  return { command: process.execPath, args: [main, ...args] }
}

/** A row of the host's own MCP client, for a patch. */
export function hostRow(serverName: string, entry: StdioEntry): object {
  return {
    id: `mcp-${serverName}`,
    name: '@deepseek-ai/dsh-mcp-client',
    config: { transport: 'stdio', serverName, ...entry },
  }
}

export function mcpCall(tool: string, given?: unknown): Step {
  return { tool: 'mcp_call', input: { tool: `mcp__${tool}`, arguments: given } }
}

export function toolSearch(query: string): Step {
  return { tool: 'tool_search', input: { query } }
}

/** An orphan that has ended may stay listed, where nothing reaps it. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}
