import type { Conversation } from '../../../kit/dsh/node/conversations.ts'
import { refOfPart, textMessage, withParts, type Message } from '../../../kit/dsh/node/messages.ts'
import type { ModelLimits, ModelRequest, RequestHeader } from '../../../kit/dsh/node/models.ts'
import type { Quote } from '../state.ts'
import { cutToAllowance, fitToWindow, scaleOf } from './fit.ts'
import { IMAGE_MARK, sideMessages, TRIMMED_MARK, type Exchange } from './prompt.ts'
import { redact, removedPassages } from './redact.ts'

/** Shares of the window, so that neither of these can crowd out the conversation and the question. */
const SHARE_OF_TOOL_RESULTS = 3 / 8
const SHARE_OF_UNFINISHED_STEP = 1 / 8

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
  const window = limits.contextWindow ?? Infinity
  const unfinished = cutToAllowance(redact(main.unfinished, removed), window * SHARE_OF_UNFINISHED_STEP)
  const sideAfter = (kept: Message[]): Message[] => {
    const side = sideMessages({ exchanges, quotes, unfinished, knownRefs: refsIn([...kept, ...unfinished]) })
    return cutToAllowance(side, window * SHARE_OF_TOOL_RESULTS, ({ role }) => role === 'tool')
  }

  // With nothing kept, quotes carry their excerpts, so this is the side chat at its largest.
  const fit = fitToWindow({ header, history, scale: scaleOf(main), side: sideAfter([]), limits })
  const kept = history.slice(fit.dropped)
  const messages = [...(fit.dropped > 0 ? [textMessage('user', TRIMMED_MARK)] : []), ...kept, ...sideAfter(kept)]
  const model = fit.maxTokens === undefined ? header.model : { ...header.model, maxTokens: fit.maxTokens }
  return {
    request: { ...header, model, messages, conversationId: main.id },
    trimmedMessages: fit.dropped,
    tokens: fit.tokens,
  }
}

/** The rows of the conversation that these messages have in full. */
function refsIn(messages: Message[]): Set<string | undefined> {
  const refs = new Set(messages.flatMap((message) => message.parts.flatMap((part) => refOfPart(message, part) ?? [])))
  for (const { abridged, ref } of messages) if (abridged && ref) refs.delete(ref)
  return refs
}

function withoutImages(message: Message): Message {
  const parts = message.parts.map((part) =>
    part.type === 'media' && part.isImage ? { type: 'text' as const, text: IMAGE_MARK } : part,
  )
  return withParts(message, parts)
}
