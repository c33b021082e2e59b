import { CodedError, hasCode, toFailure } from '../../../../kit/base/errors.ts'
import { Cell, type Observable } from '../../../../kit/base/observable.ts'
import { Serial } from '../../../../kit/base/serial.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import type { BridgeSettings } from '../../settings.ts'
import type { ListenerStatus } from '../../setup-state.ts'
import { log, report } from '../log.ts'
import { loadCertificate, type Certificate } from './certificate.ts'
import { openPort, type Handlers } from './port.ts'

/** How often a busy port is tried again, and a certificate is checked for renewal. */
const RETRY_MS = 5000
const RENEWAL_CHECK_MS = 3600_000

export interface App {
  request: Handlers['request']
  upgrade: (...upgrade: Parameters<Handlers['upgrade']>) => void
  close: () => Promise<unknown>
}

/** Keeps the bridge's port open in the way that the settings say. */
export class Listener {
  readonly status = new Cell<ListenerStatus>({ state: 'starting' })
  readonly #ctx: Context
  readonly #settings: Observable<BridgeSettings>
  readonly #folder: string
  readonly #handlers: Handlers
  readonly #serial = new Serial()
  #app: Promise<App> | undefined
  #open: { key: string; close: () => Promise<void> } | undefined
  #nextCheck: NodeJS.Timeout | undefined
  #isStopped = false

  constructor(ctx: Context, settings: Observable<BridgeSettings>, folder: string, loadApp: () => Promise<App>) {
    this.#ctx = ctx
    this.#settings = settings
    this.#folder = folder
    const app = (): Promise<App> => (this.#app ??= loadApp())
    this.#handlers = {
      request: async (...request) => (await app()).request(...request),
      upgrade: async (...upgrade) => (await app()).upgrade(...upgrade),
    }
    ctx.effect(() => settings.subscribe(this.#check))
    ctx.effect(() => () => this.#stop())
    this.#check()
  }

  settled(): Promise<void> {
    return this.#serial.idle()
  }

  readonly #check = (): void => {
    this.#serial.run(() => this.#apply()).catch(report)
  }

  async #apply(): Promise<void> {
    if (this.#isStopped) return
    const settings = this.#settings.get()
    try {
      const isSecure = settings.network === 'https'
      await this.#listen(settings, isSecure ? await loadCertificate(this.#ctx, settings, this.#folder) : undefined)
    } catch (error) {
      await this.#close()
      const isBusy = hasCode(error, 'EADDRINUSE', 'EACCES')
      const failure = toFailure(
        isBusy ? new CodedError('port-busy', `Port ${settings.port} is in use or reserved`) : error,
      )
      const before = this.status.get()
      if (before.state !== 'failed' || before.failure.message !== failure.message)
        log(`not listening: ${failure.message}`)
      this.status.set({ state: 'failed', failure })
    }
    clearTimeout(this.#nextCheck)
    this.#nextCheck = setTimeout(this.#check, this.#open ? RENEWAL_CHECK_MS : RETRY_MS).unref()
  }

  async #listen({ port, network }: BridgeSettings, certificate: Certificate | undefined): Promise<void> {
    const host = network === 'off' ? '127.0.0.1' : '0.0.0.0'
    const key = JSON.stringify([host, port, certificate?.cert])
    if (this.#open?.key === key) return
    await this.#close()
    const tls = certificate && { cert: certificate.cert, key: certificate.key }
    this.#open = { key, close: await openPort({ host, port, tls }, this.#handlers) }
    log(`listening on ${host}:${port} (${certificate ? 'HTTPS' : 'HTTP'})`)
    this.status.set({ state: 'listening', certificate: certificate?.summary })
  }

  async #close(): Promise<void> {
    const open = this.#open
    this.#open = undefined
    await open?.close()
  }

  #stop(): Promise<void> {
    this.#isStopped = true
    return this.#serial.run(async () => {
      clearTimeout(this.#nextCheck)
      await this.#close()
      await (await this.#app)?.close()
    })
  }
}
