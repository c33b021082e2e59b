import type { Conversation } from '../../../kit/dsh/node/conversations.ts'
import { refOfPart, textMessage, withParts, type Message } from '../../../kit/dsh/node/messages.ts'
import type { ModelLimits, ModelRequest, RequestHeader } from '../../../kit/dsh/node/models.ts'
import type { Quote } from '../state.ts'
import { fitToWindow } from './fit.ts'
import { IMAGE_MARK, sideMessages, TRIMMED_MARK, type Exchange } from './prompt.ts'
import { redact, removedPassages } from './redact.ts'

export interface RequestInput {
  main: Conversation
  header: RequestHeader
  limits: ModelLimits
  exchanges: Exchange[]
  quotes: Quote[]
}

export interface ComposedRequest {
  request: ModelRequest
  trimmedMessages: number
  /** An estimate. */
  tokens: number
}

/** The main conversation's own request with the side chat appended, so that the provider's cache serves the first. */
export function composeRequest({ main, header, limits, exchanges, quotes }: RequestInput): ComposedRequest {
  const removed = removedPassages(quotes)
  const history = redact(limits.acceptsImages ? main.messages : main.messages.map(withoutImages), removed)
  const unfinished = redact(main.unfinished, removed)
  const sideAfter = (kept: Message[]): Message[] =>
    sideMessages({ exchanges, quotes, unfinished, knownRefs: refsIn([...kept, ...unfinished]) })

  // With nothing kept, quotes carry their excerpts, so this is the side chat at its largest.
  const fit = fitToWindow({ header, history, measured: main.measured, side: sideAfter([]), limits })
  const kept = history.slice(fit.dropped)
  const messages = [...(fit.dropped > 0 ? [textMessage('user', TRIMMED_MARK)] : []), ...kept, ...sideAfter(kept)]
  const model = fit.maxTokens === undefined ? header.model : { ...header.model, maxTokens: fit.maxTokens }
  return {
    request: { ...header, model, messages, conversationId: main.id },
    trimmedMessages: fit.dropped,
    tokens: fit.tokens,
  }
}

function refsIn(messages: Message[]): Set<string | undefined> {
  return new Set(messages.flatMap((message) => message.parts.flatMap((part) => refOfPart(message, part) ?? [])))
}

function withoutImages(message: Message): Message {
  const parts = message.parts.map((part) =>
    part.type === 'media' && part.isImage ? { type: 'text' as const, text: IMAGE_MARK } : part,
  )
  return withParts(message, parts)
}
