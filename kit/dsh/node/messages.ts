import { isDeepStrictEqual } from 'node:util'
import { nanoid } from 'nanoid'
import { oneLine } from '../../base/text.ts'
import { toolCallRef } from '../message-ref.ts'
import type { HostBlock, HostImage, HostMessage, HostSession } from './host-types.ts'

/** The host's limit for the line that stands for a folded message. */
const SUMMARY_LENGTH = 120

/** Text for the model that the host shows folded, under the name `source`, as its `summary`. */
export interface Notice {
  source: string
  summary: string
  text: string
}

export interface ToolCall {
  type: 'tool-call'
  callId: string
  name: string
  /** JSON as the model wrote it, so possibly malformed. */
  input: string
}

export type Part =
  | { type: 'text' | 'thinking'; text: string }
  /** An image, or anything else that we pass on without looking inside. */
  | { type: 'media'; isImage: boolean; original: unknown }
  | ToolCall

/** One message of a model request. Change one only through `withParts`. */
export interface Message {
  readonly role: 'system' | 'user' | 'assistant' | 'tool'
  readonly parts: readonly Part[]
  /** Which message of a host conversation this is. */
  readonly ref?: string
  /** The host has shortened it to save context. The page still shows all of it. */
  readonly abridged?: boolean
  /** Present when the role is `tool`. */
  readonly answers?: { callId: string; failed: boolean }
  /** The host's own form. It is sent as it is, so that the request stays identical to the byte. */
  readonly original?: unknown
}

export function textMessage(role: 'user' | 'assistant', text: string): Message {
  return { role, parts: [{ type: 'text', text }] }
}

export function toolResultMessage(callId: string, text: string, failed: boolean): Message {
  return { role: 'tool', parts: [{ type: 'text', text }], answers: { callId, failed } }
}

/** The same message if the parts are equal. Otherwise the host's form goes, with the provider's signatures on it. */
export function withParts(message: Message, parts: readonly Part[]): Message {
  return isDeepStrictEqual(parts, message.parts) ? message : { ...message, parts, original: undefined }
}

export function toolCallsOf(message: Message): ToolCall[] {
  return message.parts.filter((part) => part.type === 'tool-call')
}

/** The conversation row that a part is shown in. */
export function refOfPart(message: Message, part: Part): string | undefined {
  return part.type === 'tool-call' ? toolCallRef(part.callId) : message.ref
}

/** Older logs have a tool's result as the one block of a user's message. */
export function toolResultIn(
  message: HostMessage,
): { callId: string; failed: boolean; content: HostBlock[] } | undefined {
  const [first] = message.content
  const { toolCallId: callId, isError, content } = first?.type === 'tool-result' ? first : message
  return callId === undefined ? undefined : { callId, failed: isError === true, content }
}

export function fromHostMessage(original: HostMessage, ref?: string): Message {
  const result = toolResultIn(original)
  if (!result) {
    const role = original.role === 'developer' ? 'system' : original.role
    return { role, parts: original.content.map(toPart), ref, original }
  }
  const { content, ...answers } = result
  return { role: 'tool', parts: content.map(toPart), ref: toolCallRef(answers.callId), answers, original }
}

export function toHostMessage(
  message: Message,
  model: { provider: string; model: string },
  hasToolRole = false,
): HostMessage {
  if (message.original) return message.original as HostMessage
  const id = nanoid()
  const content = message.parts.map(toBlock)
  if (message.answers) {
    const { callId, failed } = message.answers
    const [result, source] = [
      { toolCallId: callId, content, isError: failed },
      { kind: 'tool', callId },
    ]
    return hasToolRole
      ? { id, role: 'tool', ...result, source }
      : { id, role: 'user', content: [{ type: 'tool-result', ...result }], source }
  }
  return message.role === 'assistant'
    ? { id, role: 'assistant', content, source: { kind: 'model', provider: model.provider, model: model.model } }
    : { id, role: 'user', content, source: { kind: 'user' } }
}

export function noticeMessage(session: HostSession, { source, summary, text }: Notice): HostMessage {
  const named = hasFormat4(session) ? { kind: source } : { kind: 'plugin', plugin: source }
  return {
    id: nanoid(),
    role: 'user',
    content: [{ type: 'text', text }],
    source: { ...named, form: 'notice', summary: oneLine(summary, SUMMARY_LENGTH) },
  }
}

/** The `source` of a notice, in either format or converted from one to the other. For any other message, its kind. */
export function sourceOf({ source }: HostMessage): string {
  return source.plugin ?? source.kind.replace(/^plugin:/, '')
}

/** From log format 4, a tool's result has a role of its own, in requests too, and each plugin its own kind of source. */
export function hasFormat4({ header }: HostSession): boolean {
  return header.version >= 4
}

export function textIn(blocks: HostBlock[], type: 'text' | 'reasoning' = 'text'): string {
  return blocks.flatMap((block) => (block.type === type ? [block.text] : [])).join('\n')
}

export function imagesIn(blocks: HostBlock[]): HostImage[] {
  return blocks.flatMap((block) => {
    if (block.type === 'tool-result') return imagesIn(block.content)
    return block.type === 'image' ? [block.attachment] : []
  })
}

export function imageIdsIn(blocks: HostBlock[]): string[] {
  return imagesIn(blocks).map(({ attachmentId }) => attachmentId)
}

function toPart(block: HostBlock): Part {
  switch (block.type) {
    case 'text':
      return { type: 'text', text: block.text }
    case 'reasoning':
      return { type: 'thinking', text: block.text }
    case 'tool-call':
      return { type: 'tool-call', callId: block.id, name: block.name, input: block.arguments }
    default:
      return { type: 'media', isImage: block.type === 'image', original: block }
  }
}

function toBlock(part: Part): HostBlock {
  switch (part.type) {
    case 'text':
      return { type: 'text', text: part.text }
    case 'thinking':
      return { type: 'reasoning', text: part.text }
    case 'tool-call':
      return { type: 'tool-call', id: part.callId, name: part.name, arguments: part.input }
    case 'media':
      return part.original as HostBlock
  }
}
