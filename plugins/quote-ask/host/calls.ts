import type { Hub } from '../../../kit/chat/link/node/hub.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { archivedConversations } from '../../../kit/dsh/node/conversations.ts'
import { forkConversation } from '../../../kit/dsh/node/fork.ts'
import { Models } from '../../../kit/dsh/node/models.ts'
import { quoteAskInputs, type QuoteAskApi } from '../protocol.ts'
import { answer } from './answer.ts'
import { SideChats } from './side-chats.ts'

/** Connects the page's calls to the side chats. */
export function serveSideChats(ctx: Context, hub: Hub): void {
  const chats = new SideChats(hub, (job) => answer(ctx, job))
  ctx.effect(() => () => chats.endAll())
  ctx.effect(() =>
    hub.serve<QuoteAskApi>('quote-ask', quoteAskInputs, {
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
      keep: async ({ chatId, turnIndex }) => {
        const chat = chats.get(chatId)
        const note = { source: 'quote-ask', summary: chat.title, text: chat.record(turnIndex) }
        return { conversationId: await forkConversation(ctx, chat.conversationId, { title: chat.title, note }) }
      },
    }),
  )
}
