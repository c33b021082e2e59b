import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { createServer as createTcpServer, type Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { createServer as createTlsServer, TLSSocket } from 'node:tls'
import { report } from '../log.ts'

/** A connection is dropped after this long without traffic. A live link has a heartbeat. */
const IDLE_MS = 60_000
const MAX_CONNECTIONS = 512
const TLS_HANDSHAKE_BYTE = 22

export interface Handlers {
  request: (request: IncomingMessage, response: ServerResponse) => Promise<void>
  upgrade: (request: IncomingMessage, connection: Duplex, head: Buffer) => Promise<void>
}

export interface PortOptions {
  host: string
  port: number
  tls?: { cert: string; key: string }
}

/**
 * Serves HTTP on one port, and resolves to the function that frees it. With `tls`, the port speaks both: a tunnel on
 * this machine goes on using plain HTTP, and a phone that tries that is sent to HTTPS.
 */
export async function openPort({ host, port, tls }: PortOptions, handlers: Handlers): Promise<() => Promise<void>> {
  const needsTls = ({ socket }: IncomingMessage): boolean =>
    tls !== undefined && !(socket instanceof TLSSocket) && socket.remoteAddress !== '127.0.0.1'
  const dropping =
    (connection: { destroy(): unknown }) =>
    (error: unknown): void => {
      report(error)
      connection.destroy()
    }

  const http = createServer(
    { keepAliveTimeout: IDLE_MS, headersTimeout: IDLE_MS, requestTimeout: 0 },
    (request, response) => {
      if (needsTls(request)) redirectToHttps(request, response)
      else handlers.request(request, response).catch(dropping(response))
    },
  )
  http.timeout = IDLE_MS
  http.on('upgrade', (request: IncomingMessage, connection: Duplex, head: Buffer) => {
    connection.on('error', () => connection.destroy())
    if (needsTls(request)) connection.destroy()
    else handlers.upgrade(request, connection, head).catch(dropping(connection))
  })
  const secure =
    tls && createTlsServer({ ...tls, ALPNProtocols: ['http/1.1'] }, (socket) => http.emit('connection', socket))

  const sockets = new Set<Socket>()
  const tcp = createTcpServer({ noDelay: true }, (socket) => {
    const drop = (): void => void socket.destroy()
    sockets.add(socket)
    socket.on('error', drop).on('close', () => sockets.delete(socket))
    socket.setTimeout(IDLE_MS, drop).once('data', (first: Buffer) => {
      socket.setTimeout(0, drop).pause().unshift(first)
      const isTls = secure !== undefined && first[0] === TLS_HANDSHAKE_BYTE
      if (isTls) secure.emit('connection', socket)
      else if (http.emit('connection', socket)) socket.resume()
    })
  })
  tcp.maxConnections = MAX_CONNECTIONS
  await once(tcp.listen(port, host), 'listening')
  tcp.on('error', report)
  // Node enforces `headersTimeout` only on a server that it takes to be listening.
  http.emit('listening')
  return async () => {
    http.close()
    const closed = once(tcp.close(), 'close')
    for (const socket of sockets) socket.destroy()
    await closed
  }
}

function redirectToHttps({ headers, url = '/' }: IncomingMessage, response: ServerResponse): void {
  const location = URL.parse(`https://${headers.host ?? ''}${url}`)?.href
  response.writeHead(location ? 307 : 400, location ? { location } : {}).end()
}
