import type { Conversation } from '../../../kit/dsh/node/conversations.ts'
import type { Message, Part } from '../../../kit/dsh/node/messages.ts'
import type { ModelLimits, RequestHeader } from '../../../kit/dsh/node/models.ts'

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
  measured: Conversation['measured']
  side: Message[]
  limits: ModelLimits
}

export interface Fit {
  /** How many of the oldest messages of `history` to leave out. */
  dropped: number
  /** The estimated size of what is left. */
  tokens: number
  /** Set when the usual output limit would pass the end of the window, which some providers refuse. */
  maxTokens?: number
}

export function fitToWindow({ header, history, measured, side, limits }: FitInput): Fit {
  const headerSize = textSize(header.system ?? '') + textSize(JSON.stringify(header.tools))
  const sizes = history.map(messageSize)
  const scale = measured
    ? Math.max(LOWEST_SCALE, measured.tokens / (headerSize + sum(sizes.slice(0, measured.messageCount))))
    : 1
  const total = (headerSize + sum(sizes)) * scale + sum(side.map(messageSize))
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
