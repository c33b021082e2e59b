import type { Hub } from '../../../../kit/chat/link/node/hub.ts'
import { SIDE_CHAT_SERVICE, type KeepSideChat, type SideChatService } from '../../../../kit/contracts/side-chats.ts'
import { mountChild, type Cleanup, type Context } from '../../../../kit/dsh/context.ts'
import { forkConversation } from '../../../../kit/dsh/node/fork.ts'
import { PLUGIN } from '../../constants.ts'
import type { Bridge } from '../bridge.ts'

/** Gives a device side chats of its own, for as long as quote-ask is on. */
export function lendSideChats({ ctx, settings }: Bridge, hub: Hub): Cleanup {
  const keep: KeepSideChat = (id, kept) => forkConversation(ctx, id, { ...kept, permission: settings.get().permission })
  const start = (child: Context): void => {
    child.effect(() => (child.get(SIDE_CHAT_SERVICE) as SideChatService).serve(hub, keep))
  }
  return mountChild(ctx, { name: PLUGIN, needs: [SIDE_CHAT_SERVICE], start }).stop
}
