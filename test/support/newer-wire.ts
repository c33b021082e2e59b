// How newer hosts (0.1.5 on) let a caller in, and what they call the pinned host's methods.
// Read from source and never run. Paths are under packages/ in deepseek-ai/deepseek-harness.
import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import WebSocket from 'ws'

export interface Connection {
  url: string
  headers: Record<string, string>
  post(endpoint: string, payload: object): Promise<unknown>
}

interface Snapshot {
  records: object[]
  projections: object
}

/**
 * Swaps the launch token for a cookie, which is good for one `Host` header only
 * (client/connection/src/browser-auth.ts @eb0a43c7). Undefined where the host has no login.
 */
export async function signIn(launchUrl: string, authority = new URL(launchUrl).host): Promise<string | undefined> {
  if (!new URL(launchUrl).searchParams.has('token')) return undefined
  const asked = get(launchUrl, { agent: false, headers: { host: authority } })
  const [response] = (await once(asked, 'response')) as [IncomingMessage]
  const cookie = response.resume().headers['set-cookie']?.[0]?.split(';')[0]
  if (!cookie) throw new Error(`The host answered its launch token with ${response.statusCode} and no cookie`)
  return cookie
}

/**
 * The envelope is the old one. `a.b` has become `a/b`, and the payload `{ args }`, by the exact names of the
 * method's parameters (client/connection/src/client/rpc.ts @eb0a43c7).
 */
export async function callGateway(host: Connection, method: string, payload: object): Promise<unknown> {
  const call = (args: object): Promise<unknown> => host.post(method.replace('.', '/'), { args })
  switch (method) {
    // api/session-controller/src/index.ts @01f8ec78
    case 'session.list':
      return call({ _request: payload })
    case 'session.prompt':
      return call({ request: { requestId: crypto.randomUUID(), ...payload } })
    case 'session.history': {
      const { sessionId, ...rest } = payload as { sessionId: string }
      const request = { address: { kind: 'session', sessionId }, ...rest }
      const { records, ...snapshot } = (await firstItem(host, 'session/follow', { request })) as Snapshot
      return { events: records, ...snapshot }
    }
    // interaction/commands/src/index.ts @5321813d
    case 'commands/execute': {
      const { images, ...rest } = (payload as { args: { images: unknown[] } }).args
      return call({ ...rest, submittedAttachments: images })
    }
    // api/settings-controller/src/credentials.ts @1dbb64d4
    case 'credentials.describe':
      return { credentials: await call(payload) }
    // Settings and credentials take plain parameters (api/settings-controller/src/index.ts @56a41087).
    default:
      return call(/^(session|workspace)\./.test(method) ? { request: payload } : payload)
  }
}

/** api/gateway/src/stream-protocol.ts @cb7bc141. To follow a conversation also loads it, as opening it would. */
async function firstItem({ url, headers }: Connection, endpoint: string, args: object): Promise<unknown> {
  const socket = new WebSocket(new URL('/api/remote.mux', url), { headers })
  try {
    await once(socket, 'open')
    socket.send(JSON.stringify({ type: 'open', streamId: 'only', endpoint, payload: { args } }))
    const text = await new Promise<string>((resolve, reject) => {
      socket.once('message', (data: Buffer) => resolve(data.toString())).on('error', reject)
      socket.once('close', (code) => reject(new Error(`${endpoint} failed: the socket closed with ${code}`)))
    })
    const frame = JSON.parse(text) as { type: string; value?: unknown }
    if (frame.type !== 'item') throw new Error(`${endpoint} failed: ${text}`)
    return frame.value
  } finally {
    socket.close()
  }
}
