import { CodedError } from '../../../../kit/base/errors.ts'
import type { Interaction } from '../../../../kit/chat/interactions.ts'
import type { Sender } from '../../../../kit/dsh/node/inbox.ts'
import type { Bridge } from '../bridge.ts'

/** What one device may do. It is looked up for each call, so a change on the desktop applies at once. */
export class Rights {
  readonly deviceId: string
  readonly #bridge: Pick<Bridge, 'devices' | 'unlocks'>

  constructor(bridge: Pick<Bridge, 'devices' | 'unlocks'>, deviceId: string) {
    this.#bridge = bridge
    this.deviceId = deviceId
  }

  /** For good, and not only in a conversation that has been unlocked. */
  get isTrusted(): boolean {
    return this.#bridge.devices.find(this.deviceId)?.level === 'trusted'
  }

  senderIn(conversationId: string): Sender {
    const isUnlocked = this.#bridge.unlocks.conversationsOf(this.deviceId).includes(conversationId)
    return { id: this.deviceId, isLimited: !this.isTrusted && !isUnlocked }
  }

  requireTrust(conversationId: string): void {
    if (this.senderIn(conversationId).isLimited) throw limited()
  }

  /** A limited device approves only with the code that the desktop shows for this very thing. */
  requireApproval({ conversationId, id: interactionId }: Interaction, code: string | undefined): void {
    if (!this.senderIn(conversationId).isLimited) return
    if (code === undefined) throw limited()
    this.#bridge.unlocks.redeem(this.deviceId, { conversationId, interactionId }, code)
  }
}

function limited(): CodedError {
  return new CodedError('limited', 'This device is limited. That needs a code from the computer')
}
