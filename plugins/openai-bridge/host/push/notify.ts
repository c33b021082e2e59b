import { oneLine } from '../../../../kit/base/text.ts'
import { onConversationIdle } from '../../../../kit/dsh/node/catalogue.ts'
import type { PushMessage } from '../../protocol.ts'
import type { Bridge } from '../bridge.ts'

const TITLE_LENGTH = 80

/** Tells subscribed devices when a conversation that nobody is looking at needs the user or has finished. */
export function notifyDevices({ ctx, interactions, catalogue, presence, push }: Bridge): void {
  const notify = (kind: PushMessage['kind'], conversationId: string): void => {
    if (presence.isOnScreen(conversationId)) return
    push.sendToAll({ kind, conversationId, title: oneLine(catalogue.titleOf(conversationId), TITLE_LENGTH) })
  }
  interactions.onNew(({ conversationId }) => notify('needs-you', conversationId))
  onConversationIdle(ctx, (id, { status }) => {
    // Whoever stopped it knows.
    if (status !== 'stopped') notify(status === 'failed' ? 'failed' : 'finished', id)
  })
}
