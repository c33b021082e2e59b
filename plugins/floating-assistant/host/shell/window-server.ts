import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { isSameSecret, newSecret } from '../../../../kit/access/credentials.ts'
import { linkRoutes } from '../../../../kit/chat/link/node/http.ts'
import { Hub } from '../../../../kit/chat/link/node/hub.ts'
import { LinkSockets } from '../../../../kit/chat/link/node/sockets.ts'
import { pageUrl } from '../../../../kit/dsh/node/routes.ts'
import { OPEN_LINK, PLUGIN } from '../../constants.ts'
import { windowInputs, type WindowApi } from '../../shell-protocol.ts'
import { report } from '../log.ts'
import { openInDefaultBrowser } from './default-browser.ts'
import type { Shell } from './shell.ts'

export interface WindowServer {
  /** Its path is the credential, since a page cannot give a socket a header. */
  url: string
  close: () => void
}

/** The window's link. It has a port of its own, because the host's sockets are only for those logged in to the host. */
export async function serveWindow({ host, services, state }: Shell): Promise<WindowServer> {
  const hub = new Hub({ onBug: report })
  const secret = newSecret()
  const isAdmitted = ({ url = '' }: IncomingMessage): boolean => isSameSecret(url.split('/')[1] ?? '', secret)
  const app = new Hono().route(
    '/:secret',
    linkRoutes(() => hub),
  )
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  const sockets = new LinkSockets(hub)
  const server = createServer((request, response) => {
    if (isAdmitted(request)) handle(request, response).catch(report)
    else response.writeHead(403).end('forbidden')
  })
  server.on('upgrade', (request, connection, head) => {
    if (isAdmitted(request)) sockets.accept(request, connection, head)
    else connection.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  server.on('error', report)

  const offers = services.flatMap((offer) => offer(hub))
  hub.serve<WindowApi>(PLUGIN, windowInputs, {
    opened: (opened) => state.patch({ opened }),
    openInMain: ({ conversationId }) => openInDefaultBrowser(pageUrl(host.ctx) + OPEN_LINK + conversationId),
    openLink: ({ url }) => openInDefaultBrowser(url),
  })
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}`,
    close: () => {
      for (const withdraw of offers) withdraw()
      sockets.close()
      server.close().closeAllConnections()
    },
  }
}
