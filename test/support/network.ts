// A TCP proxy on loopback that counts bytes, and can be as slow and as unreliable as a phone's connection.
import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { Serial } from '../../kit/base/serial.ts'

/** A slow link delivers in pieces, not all at the end. */
const PIECE_BYTES = 4096

export interface Speed {
  bitsPerSecond: number
  roundTripMs: number
}

type Direction = 'up' | 'down'

interface Connection {
  sockets: Socket[]
  muted: Set<Direction>
}

export class Network {
  /** TCP payload sent to the browser so far: headers, frames and all. */
  bytes = 0
  speed: Speed | undefined
  /** As behind a proxy that does not know WebSockets. */
  refusesSockets = false
  readonly #target: URL
  readonly #server = createServer({ noDelay: true }, (browser) => this.#accept(browser))
  readonly #connections = new Set<Connection>()
  /** All connections share the link. */
  readonly #busyUntil = { up: 0, down: 0 }
  #isCut = false

  static async to(target: string): Promise<Network> {
    const network = new Network(target)
    await once(network.#server.listen(0, '127.0.0.1'), 'listening')
    return network
  }

  private constructor(target: string) {
    this.#target = new URL(target)
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`
  }

  /** Open connections go silent for good, while new ones work. */
  stall(directions: Direction[] = ['up', 'down']): void {
    for (const connection of this.#connections) connection.muted = new Set(directions)
  }

  /** Resets every connection, and new ones too until `restore`. */
  cut(): void {
    this.#isCut = true
    for (const { sockets } of this.#connections) for (const socket of sockets) socket.destroy()
  }

  restore(): void {
    this.#isCut = false
  }

  close(): void {
    this.cut()
    this.#server.close()
  }

  #accept(browser: Socket): void {
    if (this.#isCut) return void browser.destroy()
    const host = connect({ host: this.#target.hostname, port: Number(this.#target.port), noDelay: true })
    const connection: Connection = { sockets: [browser, host], muted: new Set() }
    this.#connections.add(connection)
    browser.on('close', () => this.#connections.delete(connection))
    browser.on('data', (chunk: Buffer) => {
      if (this.refusesSockets && /^upgrade: websocket/im.test(chunk.toString('latin1'))) host.destroy()
    })
    // The TCP handshake takes a round trip.
    this.#carry(browser, host, 'up', connection, performance.now() + (this.speed?.roundTripMs ?? 0))
    this.#carry(host, browser, 'down', connection, 0)
  }

  #carry(from: Socket, to: Socket, direction: Direction, connection: Connection, notBefore: number): void {
    const inOrder = new Serial()
    const deliver = (length: number, arrive: () => unknown): void => {
      if (connection.muted.has(direction)) return
      const arrivesAt = this.#arrivalOf(length, direction, notBefore)
      void inOrder.run(async () => {
        if (arrivesAt > performance.now()) await sleep(arrivesAt - performance.now())
        arrive()
      })
    }
    from.on('data', (chunk: Buffer) => {
      if (direction === 'down') this.bytes += chunk.length
      const size = this.speed ? PIECE_BYTES : chunk.length
      for (let start = 0; start < chunk.length; start += size) {
        const piece = chunk.subarray(start, start + size)
        deliver(piece.length, () => to.write(piece))
      }
    })
    from.on('error', () => from.destroy()).on('close', () => deliver(0, () => to.end()))
  }

  #arrivalOf(length: number, direction: Direction, notBefore: number): number {
    if (!this.speed) return 0
    const { bitsPerSecond, roundTripMs } = this.speed
    const sentAt = Math.max(performance.now(), this.#busyUntil[direction]) + (length * 8000) / bitsPerSecond
    this.#busyUntil[direction] = sentAt
    return Math.max(sentAt, notBefore) + roundTripMs / 2
  }
}
