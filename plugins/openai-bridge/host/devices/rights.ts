import { CodedError } from '../../../../kit/base/errors.ts'
import type { Sender } from '../../../../kit/dsh/node/inbox.ts'
import type { Interaction } from '../../../../kit/dsh/node/interactions.ts'
import type { Bridge } from '../bridge.ts'

/** What one device may do. It is looked up for each call, so a change on the desktop applies at once. */
export class Rights {
  readonly deviceId: string
  readonly #bridge: Pick<Bridge, 'devices' | 'unlocks'>

  constructor(bridge: Pick<Bridge, 'devices' | 'unlocks'>, deviceId: string) {
    this.#bridge = bridge
    this.deviceId = deviceId
  }

  senderIn(conversationId: string): Sender {
    const { devices, unlocks } = this.#bridge
    const isTrusted = devices.find(this.deviceId)?.level === 'trusted'
    return {
      id: this.deviceId,
      isLimited: !isTrusted && !unlocks.conversationsOf(this.deviceId).includes(conversationId),
    }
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
