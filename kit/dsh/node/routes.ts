import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Cleanup, Context } from '../context.ts'
import { isAdmitted } from './route-guard.ts'

export const ROUTE_SERVICES = ['webServer', 'connection']

type RequestHandler = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>
type UpgradeHandler = (request: IncomingMessage, connection: Duplex, head: Buffer) => Promise<void>

/** The host catches what a handler throws, but checks nothing about who calls it. */
interface WebServer {
  port: number
  register(route: { kind: 'prefix'; path: string; handler: RequestHandler; auth?: 'anonymous' }): Cleanup
  registerUpgrade(route: { path: string; handler: UpgradeHandler }): Cleanup
}

/** Serves everything under `path` on the host's own port, to the host's own page only. */
export function addRoute(ctx: Context, path: string, handle: RequestHandler): void {
  const handler: RequestHandler = async (request, response) => {
    if (await isAdmitted(ctx, request)) await handle(request, response)
    else response.writeHead(403).end('forbidden')
  }
  ctx.effect(() => (ctx.get('webServer') as WebServer).register({ kind: 'prefix', path, handler }))
}

/** For a route that checks a credential of its own, and so must get past the login of hosts that have one. */
export function addSelfGuardedRoute(ctx: Context, path: string, handler: RequestHandler): void {
  ctx.effect(() => (ctx.get('webServer') as WebServer).register({ kind: 'prefix', path, handler, auth: 'anonymous' }))
}

export function hostUrl(ctx: Context): string {
  return `http://127.0.0.1:${(ctx.get('webServer') as WebServer).port}`
}

/** For the user's own browser. On a host with a login it holds the launch token, so it must not be logged. */
export function pageUrl(ctx: Context): string {
  const connection = ctx.get('connection') as { authenticatedUrl?(base: string): string } | undefined
  return connection?.authenticatedUrl?.(`${hostUrl(ctx)}/`) ?? `${hostUrl(ctx)}/`
}

export function addUpgradeRoute(ctx: Context, path: string, handle: UpgradeHandler): void {
  const handler: UpgradeHandler = async (request, connection, head) => {
    if (await isAdmitted(ctx, request)) await handle(request, connection, head)
    else connection.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => connection.destroy())
  }
  ctx.effect(() => (ctx.get('webServer') as WebServer).registerUpgrade({ path, handler }))
}
