import { Feed } from '../../chat/link/node/feed.ts'
import type { Context } from '../context.ts'
import { conversationTopic, type ConversationEvent, type ConversationState } from '../conversation-topic.ts'
import { watchConversation, type ConversationWatcher } from './watch-conversation.ts'

type ConversationFeed = Feed<ConversationState, ConversationEvent>

export function conversationFeed(ctx: Context, id: string, signal: AbortSignal): Promise<ConversationFeed> {
  return new Promise((resolve, reject) => {
    let feed: ConversationFeed | undefined
    const replace = (state: ConversationState): void => {
      if (feed) feed.push({ type: 'replaced', state })
      else resolve((feed = new Feed(conversationTopic(id), state)))
    }
    const watcher: ConversationWatcher = {
      onSnapshot: replace,
      onFailure: (failure) => replace({ failure }),
      onChatEvent: (event) => feed?.push(event),
      onInfo: (changes) => feed?.push({ type: 'info-changed', changes }),
    }
    watchConversation(ctx, id, watcher, signal).catch(reject)
  })
}
