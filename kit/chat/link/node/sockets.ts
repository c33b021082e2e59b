import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import * as Type from 'typebox'
import { WebSocketServer, type WebSocket } from 'ws'
import { toFailure } from '../../../base/errors.ts'
import { tryParseJson } from '../../../base/json.ts'
import type { Dispose } from '../../../base/observable.ts'
import { checked } from '../../../base/schema.ts'
import { HEARTBEAT_MS, MAX_CALL_BYTES, MORE_FOLLOWS, type SocketCall, type SocketMessage } from '../protocol.ts'
import { checkedCursors } from './cursors.ts'
import type { Hub } from './hub.ts'

/** A page that has stopped reading is cut off at this backlog. It resumes from its cursors when it returns. */
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024

const socketCall = Type.Tuple([Type.Integer(), Type.String(), Type.Unknown()])

/** The link over WebSockets. A page sends calls, and its cursors whenever its topics change. */
export class LinkSockets {
  // Frames repeat their envelope, which a compressor that remembers earlier frames all but removes.
  readonly #server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_CALL_BYTES,
    perMessageDeflate: { threshold: 0 },
  })
  readonly #hub: Hub

  constructor(hub: Hub) {
    this.#hub = hub
  }

  /** The caller has checked who is asking. */
  accept(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, connection, head, (socket) => {
      serve(this.#hub, socket)
    })
  }

  close(): void {
    for (const socket of this.#server.clients) socket.terminate()
    this.#server.close()
  }
}

function serve(hub: Hub, socket: WebSocket): void {
  let unfollow: Dispose | undefined
  const cutOff = (): void => {
    socket.terminate()
  }
  const send = (message: SocketMessage): void => {
    if (socket.bufferedAmount > MAX_BACKLOG_BYTES) cutOff()
    else for (const piece of piecesOf(JSON.stringify(message))) socket.send(piece)
  }
  const answer = ([id, name, input]: SocketCall): void => {
    hub.call(name, input).then(
      (result) => send({ id, ok: true, result }),
      (error: unknown) => send({ id, ok: false, failure: toFailure(error) }),
    )
  }
  // Pages cannot see protocol pings, so the heartbeat is an empty array of frames.
  const heartbeat = setInterval(send, HEARTBEAT_MS, []).unref()
  socket.on('error', cutOff)
  socket.on('close', () => {
    clearInterval(heartbeat)
    unfollow?.()
  })
  socket.on('message', (data: Buffer) => {
    try {
      const message = tryParseJson(data.toString())
      if (Array.isArray(message)) return answer(checked(socketCall, message, 'call'))
      const cursors = checkedCursors(message)
      hub.admit()
      unfollow?.()
      unfollow = hub.follow(Object.keys(cursors), send)
      send(hub.framesAfter(cursors))
    } catch {
      socket.close(1007, 'Expected cursors or a call')
    }
  })
}

/** A page cannot see a message that is still arriving, and on a slow link would take a long one for a stall. */
function piecesOf(text: string): string[] {
  const pieces = text.match(/[^]{1,4000}/gu) ?? []
  return pieces.map((piece, index) => (index < pieces.length - 1 ? MORE_FOLLOWS : ' ') + piece)
}
