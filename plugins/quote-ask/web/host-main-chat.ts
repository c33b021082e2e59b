import type { Context } from '../../../kit/dsh/context.ts'
import { MainComposer } from '../../../kit/dsh/web/main-composer.ts'
import { loadRow, messagesIn, scrollConversationTo } from '../../../kit/dsh/web/message-anchors.ts'
import { openConversation } from '../../../kit/dsh/web/sessions.ts'
import { panelCoversConversation } from '../../../kit/dsh/web/side-panel.tsx'
import type { MainChat } from './main-chat.ts'

export function hostMainChat(ctx: Context): MainChat {
  return {
    messagesIn: (conversationId, range) => messagesIn(ctx, conversationId, range),
    loadRow: (conversationId, rowKey) => loadRow(ctx, conversationId, rowKey),
    scrollTo: scrollConversationTo,
    open: (conversationId) => openConversation(ctx, conversationId),
    isCovered: panelCoversConversation,
    composer: new MainComposer(ctx, 'quote-ask'),
  }
}
