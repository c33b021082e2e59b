import { isSameCode, newShortCode } from '../../../../kit/access/credentials.ts'
import { CodedError } from '../../../../kit/base/errors.ts'
import { Cell } from '../../../../kit/base/observable.ts'
import { MAX_WRONG_CODES, UNLOCK_CODE_MS, UNLOCKED_MS } from '../../constants.ts'

/** What a code is good for: one approval, or else unlocking the conversation. */
export interface Purpose {
  conversationId: string
  interactionId?: string
}

interface Request extends Purpose {
  subject?: string
  /** Absent once the tries are used up. */
  code?: string
  expiresAt: number
}

/** One-time codes that the desktop shows to a limited device's owner, and what they have unlocked. In memory only. */
export class Unlocks {
  readonly revision = new Cell(0)
  readonly #requests = new Map<string, Request>()
  /** Asking for a new code gives no new tries. Only the desktop does. */
  readonly #wrongCodes = new Map<string, number>()
  readonly #unlockedUntil = new Map<string, Map<string, number>>()

  request(deviceId: string, purpose: Purpose, subject?: string): void {
    this.#refuseIfBlocked(deviceId)
    this.#requests.set(deviceId, { ...purpose, subject, code: newShortCode(), expiresAt: Date.now() + UNLOCK_CODE_MS })
    this.#changedUntil(UNLOCK_CODE_MS)
  }

  requestOf(deviceId: string): Request | undefined {
    const request = this.#requests.get(deviceId)
    return request && (request.code === undefined || request.expiresAt > Date.now()) ? request : undefined
  }

  /** Uses the code up. Throws unless it is the one shown for this device and purpose. */
  redeem(deviceId: string, { conversationId, interactionId }: Purpose, code: string): void {
    this.#refuseIfBlocked(deviceId)
    const request = this.requestOf(deviceId)
    if (!request?.code || request.conversationId !== conversationId || request.interactionId !== interactionId) {
      throw new CodedError('code-expired', 'No code is valid for this. Ask for a new one')
    }
    if (isSameCode(code, request.code)) return this.dismiss(deviceId)
    const wrongCodes = (this.#wrongCodes.get(deviceId) ?? 0) + 1
    this.#wrongCodes.set(deviceId, wrongCodes)
    if (wrongCodes >= MAX_WRONG_CODES) this.#requests.set(deviceId, { ...request, code: undefined })
    this.#changed()
    this.#refuseIfBlocked(deviceId)
    throw new CodedError('wrong-code', 'That is not the code')
  }

  unlock(deviceId: string, conversationId: string, code: string): void {
    this.redeem(deviceId, { conversationId }, code)
    const unlocked = this.#unlockedUntil.get(deviceId) ?? new Map<string, number>()
    this.#unlockedUntil.set(deviceId, unlocked.set(conversationId, Date.now() + UNLOCKED_MS))
    this.#changedUntil(UNLOCKED_MS)
  }

  conversationsOf(deviceId: string): string[] {
    return [...(this.#unlockedUntil.get(deviceId) ?? [])].flatMap(([id, until]) => (until > Date.now() ? [id] : []))
  }

  dismiss(deviceId: string): void {
    this.#requests.delete(deviceId)
    this.#wrongCodes.delete(deviceId)
    this.#changed()
  }

  /** Locks every conversation of the device again. */
  forget(deviceId: string): void {
    this.#unlockedUntil.delete(deviceId)
    this.dismiss(deviceId)
  }

  #refuseIfBlocked(deviceId: string): void {
    if ((this.#wrongCodes.get(deviceId) ?? 0) >= MAX_WRONG_CODES) {
      throw new CodedError('too-many-tries', 'Too many wrong codes. Dismiss the notice on the computer to try again')
    }
  }

  /** Now, and again when what was just added has expired. */
  #changedUntil(lifetimeMs: number): void {
    this.#changed()
    setTimeout(() => this.#changed(), lifetimeMs + 1).unref()
  }

  #changed(): void {
    this.revision.set(this.revision.get() + 1)
  }
}
