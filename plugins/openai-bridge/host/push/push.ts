import { createECDH, randomBytes } from 'node:crypto'
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import type { Observable } from '../../../../kit/base/observable.ts'
import { Serial } from '../../../../kit/base/serial.ts'
import type { Context } from '../../../../kit/dsh/context.ts'
import { keptSecret } from '../../../../kit/dsh/node/secrets.ts'
import type { PushMessage, PushSubscriptionData } from '../../protocol.ts'
import type { BridgeSettings } from '../../settings.ts'
import type { Holders } from '../devices/holders.ts'
import { log } from '../log.ts'

/** Of Chrome, Firefox, Safari and Edge. A device names its own endpoint, and must not aim this machine elsewhere. */
const PUSH_SERVICES = ['fcm.googleapis.com', 'push.services.mozilla.com', 'push.apple.com', 'notify.windows.com']

const KEPT_SECONDS = 3600
const TIMEOUT_MS = 15_000

interface Keys {
  publicKey: string
  privateKey: string
}

/** Web Push. Messages are encrypted for the device, so the push service cannot read them. */
export class Push {
  readonly #ctx: Context
  readonly #settings: Observable<BridgeSettings>
  readonly #devices: Holders
  readonly #serial = new Serial()

  constructor(ctx: Context, settings: Observable<BridgeSettings>, devices: Holders) {
    this.#ctx = ctx
    this.#settings = settings
    this.#devices = devices
  }

  async publicKey(): Promise<string> {
    return (await this.#loadKeys()).publicKey
  }

  async subscribe(deviceId: string, subscription: PushSubscriptionData | undefined): Promise<void> {
    if (!subscription) return this.#devices.change(deviceId, { push: undefined })
    const { endpoint, host, keys } = subscription
    this.#checkEndpoint(endpoint)
    await this.#devices.change(deviceId, { push: { endpoint, host, keys: { p256dh: keys.p256dh, auth: keys.auth } } })
  }

  /** Failures are logged. */
  sendToAll(message: PushMessage): void {
    for (const { id, push } of this.#devices.all) {
      if (!push) continue
      this.#send(id, push, message).catch((error: unknown) => log(`push to device ${id} failed: ${messageOf(error)}`))
    }
  }

  async #send(deviceId: string, subscription: PushSubscriptionData, message: PushMessage): Promise<void> {
    this.#checkEndpoint(subscription.endpoint)
    const { generateRequestDetails } = await import('web-push')
    const { endpoint, headers, body } = generateRequestDetails(subscription, JSON.stringify(message), {
      vapidDetails: { subject: `https://${subscription.host}`, ...(await this.#loadKeys()) },
      TTL: KEPT_SECONDS,
      urgency: 'high',
    })
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      redirect: 'error',
      signal,
    })
    await response.body?.cancel()
    const isGone = response.status === 404 || response.status === 410
    if (isGone) await this.subscribe(deviceId, undefined)
    else if (!response.ok) throw new Error(`the push service answered ${response.status}`)
  }

  #checkEndpoint(endpoint: string): void {
    const { protocol, hostname = '' } = URL.parse(endpoint) ?? {}
    const services = [...PUSH_SERVICES, ...this.#settings.get().pushHosts]
    if (protocol !== 'https:' || !services.some((service) => `.${hostname}`.endsWith(`.${service.toLowerCase()}`))) {
      throw new CodedError('unknown-push-service', `${hostname} is not a known push service; add it to pushHosts`)
    }
  }

  #loadKeys(): Promise<Keys> {
    // One at a time, so that two first calls do not make two keys.
    return this.#serial.run(async () => {
      const privateKey = await keptSecret(this.#ctx, 'SIDEKICK_BRIDGE_PUSH_KEY', () =>
        randomBytes(32).toString('base64url'),
      )
      const curve = createECDH('prime256v1')
      curve.setPrivateKey(privateKey, 'base64url')
      return { privateKey, publicKey: curve.getPublicKey('base64url') }
    })
  }
}
