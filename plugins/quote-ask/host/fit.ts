// Makes a request fit the model's context window. All sizes are estimates, in tokens.
import { sliceWhole } from '../../../kit/base/text.ts'
import type { Conversation } from '../../../kit/dsh/node/conversations.ts'
import { withParts, type Message, type Part } from '../../../kit/dsh/node/messages.ts'
import type { ModelLimits, RequestHeader } from '../../../kit/dsh/node/models.ts'
import { CUT_MARK } from './prompt.ts'

/** Bytes, unlike characters, put English and Chinese on about the same scale. */
const BYTES_PER_TOKEN = 4
const TOKENS_PER_MESSAGE = 4
const TOKENS_PER_IMAGE = 1000
/** How far a provider's own count may lower our estimate. */
const LOWEST_SCALE = 0.75
const MAX_ANSWER_RESERVE = 32_768
/** History goes in slices of this share of the window, so that follow-ups keep the cut, and with it the cache. */
const SLICE_OF_WINDOW = 0.1

export interface FitInput {
  header: RequestHeader
  history: Message[]
  /** See `scaleOf`. */
  scale: number
  side: Message[]
  limits: ModelLimits
}

export interface Fit {
  /** How many of the oldest messages of `history` to leave out. */
  dropped: number
  /** The size of what is left. */
  tokens: number
  /** Set when the usual output limit would pass the end of the window, which some providers refuse. */
  maxTokens?: number
}

/** What our estimate for a conversation must be multiplied by to give the provider's own count. */
export function scaleOf({ header, messages, measured }: Conversation): number {
  if (!header || !measured) return 1
  const estimate = headerSize(header) + sum(messages.slice(0, measured.messageCount).map(messageSize))
  return Math.max(LOWEST_SCALE, measured.tokens / estimate)
}

export function fitToWindow({ header, history, scale, side, limits }: FitInput): Fit {
  const sizes = history.map(messageSize)
  const total = (headerSize(header) + sum(sizes)) * scale + sum(side.map(messageSize))
  const window = limits.contextWindow
  if (window === undefined) return { dropped: 0, tokens: total }

  const excess = total + Math.min(MAX_ANSWER_RESERVE, window / 8) - window
  const slice = Math.max(1, window * SLICE_OF_WINDOW)
  const toFree = Math.ceil(excess / slice) * slice
  let dropped = 0
  let freed = 0
  // A tool result cannot be sent without its call.
  while (dropped < history.length && (freed < toFree || history[dropped]?.role === 'tool')) {
    freed += (sizes[dropped++] ?? 0) * scale
  }
  const tokens = total - freed
  const room = window - tokens
  const usualLimit = header.model.maxTokens ?? limits.defaultMaxTokens ?? 0
  // Half, because the size is only an estimate.
  return { dropped, tokens, maxTokens: usualLimit > room && room > 2 ? Math.floor(room / 2) : undefined }
}

/** Cuts the texts of the chosen messages to `allowance` in all, the oldest first. */
export function cutToAllowance(
  messages: Message[],
  allowance: number,
  isChosen: (message: Message) => boolean = () => true,
): Message[] {
  let left = allowance
  const cut = (text: string): string => {
    const size = textSize(text)
    const share = Math.max(0, left) / size
    left -= size
    return share >= 1 || text.length <= CUT_MARK.length
      ? text
      : sliceWhole(text, 0, Math.floor(text.length * share)) + CUT_MARK
  }
  const cutPart = (part: Part): Part => {
    if (part.type === 'media') return part
    return part.type === 'tool-call' ? { ...part, input: cut(part.input) } : { ...part, text: cut(part.text) }
  }
  const newestFirst = messages.toReversed()
  return newestFirst
    .map((message) => (isChosen(message) ? withParts(message, message.parts.map(cutPart)) : message))
    .reverse()
}

function headerSize({ system = '', tools }: RequestHeader): number {
  return textSize(system) + textSize(JSON.stringify(tools))
}

function messageSize(message: Message): number {
  return TOKENS_PER_MESSAGE + sum(message.parts.map(partSize))
}

function partSize(part: Part): number {
  if (part.type === 'media') return TOKENS_PER_IMAGE
  return textSize(part.type === 'tool-call' ? part.name + part.input : part.text)
}

function textSize(text: string): number {
  return Buffer.byteLength(text) / BYTES_PER_TOKEN
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
