// HTTP and WebSocket as bytes, so that a test can stop anywhere or get them wrong.
import { once } from 'node:events'
import { connect, type Socket } from 'node:net'

export const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
}

/** It reads nothing until it is told to. */
export async function rawSocket(url: string): Promise<Socket> {
  const socket = connect(Number(new URL(url).port), '127.0.0.1')
  socket.on('error', () => socket.destroy())
  await once(socket, 'connect')
  return socket
}

/** With a body it is a POST of JSON. */
export function rawRequest(url: string, headers: Record<string, string> = {}, body?: string | Buffer): Buffer {
  const { host, origin } = new URL(url)
  const length = headers['transfer-encoding'] ? {} : { 'content-length': Buffer.byteLength(body ?? '') }
  const all = { host, ...(body !== undefined && { 'content-type': 'application/json', ...length }), ...headers }
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${String(value)}\r\n`)
  const head = `${body === undefined ? 'GET' : 'POST'} ${url.slice(origin.length)} HTTP/1.1\r\n${lines.join('')}\r\n`
  return Buffer.concat([Buffer.from(head), Buffer.from(body ?? '')])
}

/** A client's frame, masked with zeros. The first byte is that of a whole text unless given. */
export function rawFrame(
  payload: string | Buffer,
  { firstByte = 0x81, length = Buffer.byteLength(payload) } = {},
): Buffer {
  const head = Buffer.alloc(length < 126 ? 6 : 14)
  head.set([firstByte, 0x80 | (length < 126 ? length : 127)])
  if (length >= 126) head.writeBigUInt64BE(BigInt(length), 2)
  return Buffer.concat([head, Buffer.from(payload)])
}

/** The first bytes that come, as text. Empty if the other side closes without any. */
export function firstAnswer(socket: Socket): Promise<string> {
  return new Promise((resolve) => {
    socket.once('close', () => resolve(''))
    socket.once('data', (data) => {
      socket.pause()
      resolve(data.toString('latin1'))
    })
  })
}
