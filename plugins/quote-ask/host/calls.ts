import type { Observable } from '../../../kit/base/observable.ts'
import type { Hub } from '../../../kit/chat/link/node/hub.ts'
import { SIDE_CHAT_SERVICE, type KeepSideChat, type SideChatService } from '../../../kit/contracts/side-chats.ts'
import type { Cleanup, Context } from '../../../kit/dsh/context.ts'
import { forkConversation } from '../../../kit/dsh/node/fork.ts'
import { Models } from '../../../kit/dsh/node/models.ts'
import { archivedConversations } from '../../../kit/dsh/node/workspaces.ts'
import { quoteAskInputs, type QuoteAskApi } from '../protocol.ts'
import type { QuoteAskSettings } from '../settings.ts'
import { answer } from './answer.ts'
import { SideChats } from './side-chats.ts'

/** Serves the host's page, and offers the same to other surfaces. */
export function startSideChats(ctx: Context, hostPage: Hub, settings: Observable<QuoteAskSettings>): void {
  const service: SideChatService = { serve: (hub, keep) => serveSideChats(ctx, settings, hub, keep) }
  ctx.effect(() => service.serve(hostPage, (id, kept) => forkConversation(ctx, id, kept)))
  ctx.provide(SIDE_CHAT_SERVICE, service)
}

/** Connects a page's calls to side chats of its own. */
function serveSideChats(ctx: Context, settings: Observable<QuoteAskSettings>, hub: Hub, keep: KeepSideChat): Cleanup {
  const chats = new SideChats(hub, (job) => answer(ctx, job))
  const stopServing = hub.serve<QuoteAskApi>('quote-ask', quoteAskInputs, {
    open: async ({ chatId, conversationId }) => {
      // Nobody can reach these to close them, and they would count towards the limit for ever.
      await chats.closeThoseOf(archivedConversations(ctx))
      chats.open(chatId, conversationId)
    },
    close: ({ chatId }) => chats.close(chatId),
    addQuote: ({ chatId, passages }) => chats.get(chatId).addQuote(passages),
    removeQuote: ({ chatId, quoteId }) => chats.get(chatId).removeQuote(quoteId),
    restoreQuotes: ({ chatId }) => chats.get(chatId).restoreQuotes(),
    ask: ({ chatId, question }) => chats.get(chatId).ask(question),
    stop: ({ chatId }) => chats.get(chatId).stop(),
    retry: ({ chatId }) => chats.get(chatId).retry(),
    chooseModel: ({ chatId, model }) => chats.get(chatId).chooseModel(model),
    listModels: () => new Models(ctx).list(),
    translateTo: () => settings.get().translateTo,
    keep: async ({ chatId, turnIndex }) => {
      const chat = chats.get(chatId)
      const note = { source: 'quote-ask', summary: chat.title, text: chat.record(turnIndex) }
      return { conversationId: await keep(chat.conversationId, { title: chat.title, note }) }
    },
  })
  return () => {
    stopServing()
    return chats.endAll()
  }
}
