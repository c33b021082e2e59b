// A remote MCP server on loopback that is its own OAuth server, with client registration and PKCE.
import { createHash, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'

export class GuardedServer {
  readonly requests: { path: string; headers: IncomingHttpHeaders }[] = []
  /** The access token that works. Changing it makes the client refresh. */
  token: string = randomUUID()
  redirectTo: string | undefined
  #challenge: string | null = null
  readonly #server = createServer((request, response) => {
    this.#handle(request, response).catch(() => response.destroy())
  })

  static async start(): Promise<GuardedServer> {
    const server = new GuardedServer()
    await once(server.#server.listen(0, '127.0.0.1'), 'listening')
    return server
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  close(): void {
    this.#server.close()
    this.#server.closeAllConnections()
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { origin } = this
    const { pathname: path, searchParams: query } = new URL(request.url ?? '', origin)
    const json = (body: object, status = 200): unknown =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    this.requests.push({ path, headers: request.headers })
    if (this.redirectTo) return response.writeHead(307, { location: this.redirectTo }).end()

    switch (path) {
      case '/about':
        return json({ resource: `${origin}/mcp`, authorization_servers: [`${origin}/auth`] })
      case '/.well-known/oauth-authorization-server/auth':
        return json({
          ...{
            issuer: `${origin}/auth`,
            response_types_supported: ['code'],
            code_challenge_methods_supported: ['S256'],
          },
          ...{ authorization_endpoint: `${origin}/authorize`, token_endpoint: `${origin}/token` },
          registration_endpoint: `${origin}/register`,
        })
      case '/register':
        return json({ ...(JSON.parse(await text(request)) as object), client_id: 'client' }, 201)
      case '/authorize':
        this.#challenge = query.get('code_challenge')
        return response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(`<a href="${query.get('redirect_uri') ?? ''}?code=code&state=${query.get('state') ?? ''}">Allow</a>`)
      case '/token': {
        const form = new URLSearchParams(await text(request))
        const proof = createHash('sha256')
          .update(form.get('code_verifier') ?? '')
          .digest('base64url')
        if (proof !== this.#challenge && form.get('refresh_token') !== 'refresh')
          return json({ error: 'invalid_grant' }, 400)
        return json({ access_token: this.token, refresh_token: 'refresh', token_type: 'Bearer' })
      }
      default:
        if (request.headers.authorization === `Bearer ${this.token}`) return serveMcp(request, response)
        return response.writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${origin}/about"` }).end()
    }
  }
}

async function serveMcp(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const server = new McpServer({ name: 'guarded', version: '1' })
  server.registerTool('inbox', {}, () => ({ content: [{ type: 'text', text: 'Three letters' }] }))
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined })
  await server.connect(transport)
  await transport.handleRequest(request, response)
}
