import { isSameSecret } from '../../../../kit/access/credentials.ts'
import { CodedError } from '../../../../kit/base/errors.ts'
import { Cell } from '../../../../kit/base/observable.ts'
import { TOKEN_VARIABLE } from '../../constants.ts'
import type { Level } from '../../setup-protocol.ts'
import { Holders } from './holders.ts'

const ENVIRONMENT_KEY_ID = 'env'
const MAX_WAITING_ADDRESSES = 20

/** The keys that the card has made, and the one in the environment. */
export class ApiKeys {
  readonly stored: Holders
  /** Addresses from which a tied key was refused, for the desktop to approve. */
  readonly waiting = new Cell<{ keyId: string; address: string }[]>([])
  readonly #environmentKey = process.env[TOKEN_VARIABLE]?.trim() ?? ''

  constructor(hostHome: string) {
    this.stored = new Holders(hostHome, 'key')
  }

  get hasEnvironmentKey(): boolean {
    return this.#environmentKey !== ''
  }

  async add(name: string, level: Level, isTied: boolean): Promise<string> {
    const fields = { name: name.trim(), level, lastSeenAt: 0, addresses: isTied ? [] : undefined }
    return (await this.stored.add(fields, 'sk-dsh-')).secret
  }

  idOf(secret: string, { storedOnly }: { storedOnly: boolean }): string | undefined {
    const isEnvironmentKey = !storedOnly && this.hasEnvironmentKey && isSameSecret(secret, this.#environmentKey)
    return this.stored.findBySecret(secret)?.id ?? (isEnvironmentKey ? ENVIRONMENT_KEY_ID : undefined)
  }

  /** Undefined for a key that has been revoked. */
  levelOf(id: string): Level | undefined {
    return id === ENVIRONMENT_KEY_ID ? 'limited' : this.stored.find(id)?.level
  }

  /** An address only ever narrows what a key can do. */
  requireAddress(keyId: string, address: string): void {
    if (this.stored.find(keyId)?.addresses?.includes(address) !== false) return
    this.waiting.set([...this.#waitingBesides(keyId, address), { keyId, address }].slice(-MAX_WAITING_ADDRESSES))
    throw new CodedError(
      'address-not-approved',
      `This key is not approved for ${address}. Approve it in DSH, under Settings, Sidekick`,
    )
  }

  async setAddress(keyId: string, address: string, isApproved: boolean): Promise<void> {
    const others = this.stored.find(keyId)?.addresses?.filter((known) => known !== address)
    if (others) await this.stored.change(keyId, { addresses: isApproved ? [...others, address] : others })
    this.waiting.set(this.#waitingBesides(keyId, address))
  }

  #waitingBesides(keyId: string, address: string): { keyId: string; address: string }[] {
    return this.waiting.get().filter((other) => other.keyId !== keyId || other.address !== address)
  }
}
