import type { IncomingMessage } from 'node:http'
import { RateLimit } from '../../../../kit/access/rate-limit.ts'
import { CodedError } from '../../../../kit/base/errors.ts'
import type { Bridge } from '../bridge.ts'
import { credentialIn, type Credential } from './device-cookie.ts'
import { isSameOrigin } from './same-origin.ts'

const HOLDER_REQUESTS_PER_MINUTE = 1200
const STRANGER_REQUESTS_PER_MINUTE = 120

/** Decides who is asking. An address earns no rights: it only keeps one stranger's requests from counting for another's. */
export class Gate {
  readonly #bridge: Bridge
  readonly #holderLimit = new RateLimit(HOLDER_REQUESTS_PER_MINUTE)
  readonly #strangerLimit = new RateLimit(STRANGER_REQUESTS_PER_MINUTE)

  constructor(bridge: Bridge) {
    this.#bridge = bridge
  }

  /** Throws `forbidden`, `unpaired` or `rate-limited`. */
  admitDevice(request: IncomingMessage): Credential {
    this.refuseOtherSites(request)
    const credential = credentialIn(request, this.#bridge.devices)
    if (!credential) {
      this.countStranger(request)
      throw new CodedError('unpaired', 'This device is not paired')
    }
    this.count(credential.id)
    return credential
  }

  /** Gives the key's id. Throws `invalid-api-key`, `address-not-approved` or `rate-limited`. */
  admitKey({ headers, socket: { remoteAddress = '' } }: IncomingMessage): string {
    const { keys } = this.#bridge
    const secret = /^Bearer\s+(.+)$/i.exec(headers.authorization ?? '')?.[1]
    // The key in the environment may be weak enough to guess, so it is not tried for an address that keeps guessing.
    const id = secret && keys.idOf(secret, { storedOnly: this.#strangerLimit.isUsedUp(remoteAddress) })
    if (!id) {
      this.#strangerLimit.count(remoteAddress)
      const problem = secret
        ? 'This API key is wrong or has been revoked'
        : 'There is no API key in the Authorization header'
      throw new CodedError('invalid-api-key', `${problem}. Make one in DSH, under Settings, Sidekick`)
    }
    this.#holderLimit.count(id)
    keys.requireAddress(id, remoteAddress)
    keys.stored.noteSeen(id)
    return id
  }

  countStranger(request: IncomingMessage): void {
    this.#strangerLimit.count(request.socket.remoteAddress ?? '')
  }

  /** One more request of a device, by whatever route. */
  count(deviceId: string): void {
    this.#holderLimit.count(deviceId)
    this.#bridge.devices.noteSeen(deviceId)
  }

  refuseOtherSites({ headers }: IncomingMessage): void {
    if (isSameOrigin(headers, this.#bridge.settings.get().publicUrl)) return
    throw new CodedError('forbidden', 'Requests from other sites are refused. Behind a proxy, set the public URL')
  }
}
