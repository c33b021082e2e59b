import type { IncomingMessage, ServerResponse } from 'node:http'
import { fileURLToPath } from 'node:url'
import { getRequestListener } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono } from 'hono'
import { linkRoutes } from '../../kit/chat/link/node/http.ts'
import type { Hub } from '../../kit/chat/link/node/hub.ts'
import { LinkSockets } from '../../kit/chat/link/node/sockets.ts'
import { BASE_PATH, CLI_PATH } from '../status.ts'

/** This module is built into dist/host, and the parts that pages load on demand into dist/assets. */
const ASSETS_FOLDER = fileURLToPath(new URL('../assets', import.meta.url))

export interface PageServer {
  handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>
  sockets: LinkSockets
}

export function createPageServer(hub: Hub): PageServer {
  const assetsPath = `${BASE_PATH}/assets`
  const assets = serveStatic({ root: ASSETS_FOLDER, rewriteRequestPath: (path) => path.slice(assetsPath.length) })
  const link = linkRoutes(() => hub)
  const app = new Hono().get(`${assetsPath}/*`, assets).route(BASE_PATH, link).route(CLI_PATH, link)
  return { handle: getRequestListener(app.fetch, { overrideGlobalObjects: false }), sockets: new LinkSockets(hub) }
}
