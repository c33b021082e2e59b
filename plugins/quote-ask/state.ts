// What a page sees of side chats. The host and the page fold the same events with the same functions.
import { mergeDeltas, type ChatEvent } from '../../kit/chat/events.ts'
import { valueTopic, type Topic } from '../../kit/chat/link/protocol.ts'
import { reduceTranscript, type Transcript } from '../../kit/chat/transcript.ts'
import type { ModelChoice, Passage } from './protocol.ts'

/** `pending` goes with the next question. `removed` is hidden from the model, in the main conversation too. */
export type QuoteStatus = 'pending' | 'sent' | 'removed'

export interface Quote {
  id: string
  passages: Passage[]
  status: QuoteStatus
}

export interface SideChatState {
  transcript: Transcript
  quotes: Quote[]
  /** Absent while the side chat uses the main conversation's model. */
  model?: ModelChoice
  /** How many of the main conversation's oldest messages did not fit into the last request. */
  trimmedMessages: number
}

export type SideChatEvent =
  | ChatEvent
  | { type: 'quote-added'; quote: Quote }
  | { type: 'quote-changed'; id: string; status: QuoteStatus }
  | { type: 'model-chosen'; model?: ModelChoice }
  | { type: 'trimmed'; messages: number }

export const BLANK_SIDE_CHAT: SideChatState = { transcript: [], quotes: [], trimmedMessages: 0 }

export function sideChatTopic(chatId: string): Topic<SideChatState, SideChatEvent> {
  return { name: `quote-ask/chat/${chatId}`, reduce: reduceSideChat, merge: mergeDeltas }
}

function reduceSideChat(state: SideChatState, event: SideChatEvent): SideChatState {
  switch (event.type) {
    case 'quote-added':
      return { ...state, quotes: [...state.quotes, event.quote] }
    case 'quote-changed': {
      const quotes = state.quotes.map((quote) => (quote.id === event.id ? { ...quote, status: event.status } : quote))
      return { ...state, quotes }
    }
    case 'model-chosen':
      return { ...state, model: event.model }
    case 'trimmed':
      return { ...state, trimmedMessages: event.messages }
    default:
      return { ...state, transcript: reduceTranscript(state.transcript, event) }
  }
}

export interface SideChatSummary {
  id: string
  conversationId: string
  /** Empty until there is a quote or a question. */
  title: string
  running: boolean
}

export interface SideChatList {
  /** Changes when the plugin starts. A page tells by it whether a missing side chat was closed or has ended. */
  epoch: string
  chats: SideChatSummary[]
}

export const sideChatListTopic = valueTopic<SideChatList>('quote-ask/chats')

export function quotedText(passages: Passage[]): string {
  return passages.map((passage) => passage.text).join('\n\n')
}
