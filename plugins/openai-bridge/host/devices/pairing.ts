import { nanoid } from 'nanoid'
import { isSameCode, isSameSecret, newSecret, newShortCode } from '../../../../kit/access/credentials.ts'
import { CodedError } from '../../../../kit/base/errors.ts'
import { Cell } from '../../../../kit/base/observable.ts'
import { MAX_WRONG_CODES, PAIRING_MS } from '../../constants.ts'
import type { Level } from '../../setup-protocol.ts'

/** Each open offer is one more code that a guess could hit. */
const MAX_OFFERS = 10

export interface Offer {
  id: string
  token: string
  code: string
  level: Level
  /** Where the device lands. */
  conversationId?: string
  expiresAt: number
  wrongCodes: number
  acceptsCode: boolean
}

/** Invitations to pair, each for one device. They live in memory only. */
export class Pairing {
  readonly offers = new Cell<Offer[]>([])

  offer(level: Level, conversationId?: string): Offer {
    const secrets = { id: nanoid(8), token: newSecret(), code: newShortCode() }
    const expiresAt = Date.now() + PAIRING_MS
    const offer = { ...secrets, level, conversationId, expiresAt, wrongCodes: 0, acceptsCode: true }
    this.offers.set([...this.offers.get(), offer].slice(-MAX_OFFERS))
    setTimeout(() => this.withdraw(offer.id), PAIRING_MS).unref()
    return offer
  }

  withdraw(id: string): void {
    this.offers.set(this.offers.get().filter((offer) => offer.id !== id))
  }

  knows(token: string): boolean {
    return this.#withToken(token) !== undefined
  }

  redeemToken(token: string): Offer {
    const offer = this.#withToken(token)
    if (!offer) throw new CodedError('link-expired', 'This link has been used or has expired')
    this.withdraw(offer.id)
    return offer
  }

  /** Wrong codes count against the offers, whoever sends them. The links still work, so a stranger cannot block those. */
  redeemCode(code: string): Offer {
    const candidates = this.#open().filter(({ acceptsCode }) => acceptsCode)
    const offer = candidates.find((candidate) => isSameCode(code, candidate.code))
    if (offer) {
      this.withdraw(offer.id)
      return offer
    }
    const counted = this.#open().map(({ wrongCodes, ...open }) => {
      return { ...open, wrongCodes: wrongCodes + 1, acceptsCode: wrongCodes + 1 < MAX_WRONG_CODES }
    })
    this.offers.set(counted)
    throw counted.some(({ acceptsCode }) => acceptsCode)
      ? new CodedError('wrong-code', 'That is not the code')
      : new CodedError('code-expired', 'No code is valid now. Make a new one on the computer')
  }

  #withToken(token: string): Offer | undefined {
    return this.#open().find((candidate) => isSameSecret(token, candidate.token))
  }

  /** Timers stand still while the computer sleeps. */
  #open(): Offer[] {
    return this.offers.get().filter(({ expiresAt }) => expiresAt > Date.now())
  }
}
