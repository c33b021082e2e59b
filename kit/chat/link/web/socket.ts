import { unreachable, resultOf } from './post.ts'
import { HEARTBEAT_MS, MORE_FOLLOWS, type CallReply, type SocketCall, type SocketMessage } from '../protocol.ts'
import { GRACE_MS, type Subscriber } from './subscriber.ts'

/** One WebSocket, until it closes or stalls. */
export class LinkSocket {
  /** Resolves, when it is over, to whether the host ever answered on it. */
  readonly ended: Promise<boolean>
  readonly #socket: WebSocket
  readonly #waiting = new Map<number, (reply: CallReply) => void>()
  readonly #lifetime = new AbortController()
  #calls = 0
  #heardAt: number | undefined

  constructor(address: URL, subscriber: Subscriber, signal: AbortSignal) {
    const socket = (this.#socket = new WebSocket(address.href.replace('http', 'ws')))
    const end = (): void => this.#lifetime.abort()
    const listening = { signal: this.#lifetime.signal }
    const sendCursors = (): void => {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(subscriber.cursors()))
    }
    const stopSending = subscriber.onTopicsChange(sendCursors)
    let stall = setTimeout(end, GRACE_MS)
    let received = ''
    const receive = ({ data }: MessageEvent<string>): void => {
      this.#heardAt = Date.now()
      clearTimeout(stall)
      stall = setTimeout(end, HEARTBEAT_MS + GRACE_MS)
      received += data.slice(1)
      if (data.startsWith(MORE_FOLLOWS)) return
      const message = JSON.parse(received) as SocketMessage
      received = ''
      if (Array.isArray(message)) subscriber.receive(message)
      else this.#waiting.get(message.id)?.(message)
    }
    // Timers stand still while a phone sleeps, and the socket that it wakes up with is usually dead.
    const endIfStale = (): void => {
      if (Date.now() - (this.#heardAt ?? Infinity) > HEARTBEAT_MS + GRACE_MS) end()
    }
    socket.addEventListener('open', sendCursors, listening)
    socket.addEventListener('message', receive, listening)
    socket.addEventListener('close', end, listening)
    signal.addEventListener('abort', end, listening)
    document.addEventListener('visibilitychange', endIfStale, listening)

    this.ended = new Promise((resolve) => {
      this.#lifetime.signal.addEventListener('abort', () => {
        stopSending()
        clearTimeout(stall)
        socket.close()
        for (const settle of this.#waiting.values()) settle({ ok: false, failure: unreachable() })
        resolve(this.#heardAt !== undefined)
      })
    })
  }

  get isWorking(): boolean {
    return this.#heardAt !== undefined && !this.#lifetime.signal.aborted
  }

  /** Only while it is working. Rejects as soon as the socket ends, where a request could hang on a dead connection. */
  async call(name: string, input: unknown): Promise<unknown> {
    const id = ++this.#calls
    const reply = await new Promise<CallReply>((resolve) => {
      this.#waiting.set(id, resolve)
      this.#socket.send(JSON.stringify([id, name, input] satisfies SocketCall))
    })
    this.#waiting.delete(id)
    return resultOf(reply)
  }
}
