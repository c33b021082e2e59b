/** How to reach an MCP server. */
export type Launch =
  | { type: 'stdio'; command: string; args: string[]; env: Record<string, string>; cwd?: string }
  | { type: 'http' | 'sse'; url: string; headers: Record<string, string>; oauth?: OAuthClient }

/** For a server that does not register clients by itself. */
export interface OAuthClient {
  clientId?: string
  clientSecret?: string
  scope?: string
}
