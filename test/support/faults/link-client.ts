// The link without a browser: as the host's page, or as a paired device.
import { once } from 'node:events'
import WebSocket, { type ClientOptions } from 'ws'
import { MORE_FOLLOWS, type CallReply, type Frame, type SocketMessage } from '../../../kit/chat/link/protocol.ts'
import { resultOf } from '../../../kit/chat/link/web/post.ts'
import type { PairingOffer } from '../../../plugins/openai-bridge/setup-protocol.ts'
import type { Rig } from '../rig.ts'
import { until } from '../until.ts'

export class LinkClient {
  readonly url: string
  readonly headers: Record<string, string>

  static ofPage(hostUrl: string): LinkClient {
    return new LinkClient(new URL('/sidekick', hostUrl).href, {})
  }

  static async ofNewDevice(rig: Rig, level = 'trusted'): Promise<LinkClient> {
    const offer = await rig.call<PairingOffer>('openai-bridge.offerPairing', { level })
    const stranger = new LinkClient(`http://127.0.0.1:${rig.bridgePort}/bridge/api`, {})
    const response = await stranger.#post('pair', { token: offer.url.split('/').at(-1) })
    await resultIn(response)
    return new LinkClient(stranger.url, { cookie: response.headers.getSetCookie()[0]?.split(';')[0] ?? '' })
  }

  private constructor(url: string, headers: Record<string, string>) {
    this.url = url
    this.headers = headers
  }

  async call<Result>(name: string, input: object = {}): Promise<Result> {
    return resultIn(await this.#post(`call/${name}`, input))
  }

  /** Waits until the topic exists. */
  stateOf<State>(topic: string): Promise<State> {
    return until(async () => {
      const [frame] = await resultIn<Frame[]>(await this.#post('poll', { [topic]: null }))
      return frame?.kind === 'snapshot' && { state: frame.state as State }
    }).then(({ state }) => state)
  }

  async follow(topics: string[], onFrame?: (frame: Frame) => void, options?: ClientOptions): Promise<WebSocket> {
    const socket = new WebSocket(`${this.url}/socket`, { headers: this.headers, ...options })
    let text = ''
    socket.on('error', () => socket.terminate())
    socket.on('message', (data: Buffer) => {
      const piece = data.toString()
      text += piece.slice(1)
      if (piece.startsWith(MORE_FOLLOWS)) return
      const message = JSON.parse(text) as SocketMessage
      text = ''
      for (const frame of Array.isArray(message) ? message : []) onFrame?.(frame)
    })
    await once(socket, 'open')
    socket.send(JSON.stringify(Object.fromEntries(topics.map((topic) => [topic, null]))))
    return socket
  }

  #post(path: string, body: object): Promise<Response> {
    const headers = { ...this.headers, 'content-type': 'application/json' }
    return fetch(`${this.url}/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
  }
}

async function resultIn<Result>(response: Response): Promise<Result> {
  return resultOf((await response.json()) as CallReply) as Result
}
