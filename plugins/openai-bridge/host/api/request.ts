// Reads a chat-completions request. Fields that are not named here are sampling options, which the agent ignores.
import * as Type from 'typebox'
import { CodedError } from '../../../../kit/base/errors.ts'
import { isObject } from '../../../../kit/base/json.ts'
import { checked } from '../../../../kit/base/schema.ts'
import type { ImageFile } from '../../../../kit/dsh/node/images.ts'
import { EFFORT_SCALE } from './effort.ts'

const MAX_MESSAGES = 10_000

/** Clients send null for what they leave unset. */
const maybe = <Schema extends Type.TSchema>(schema: Schema): Type.TOptional<Type.TUnion<[Schema, Type.TNull]>> =>
  Type.Optional(Type.Union([schema, Type.Null()]))

const part = Type.Object({ type: Type.String(), text: maybe(Type.String()), image_url: Type.Optional(Type.Unknown()) })
const message = Type.Object({
  role: Type.Enum(['system', 'developer', 'user', 'assistant', 'tool', 'function'], {
    description: '"system", "developer", "user", "assistant" or "tool"',
  }),
  content: maybe(Type.Union([Type.String({ description: 'a string, or an array of parts' }), Type.Array(part)])),
})
const body = Type.Object({
  model: Type.String(),
  messages: Type.Array(message, {
    maxItems: MAX_MESSAGES,
    description: `an array of at most ${MAX_MESSAGES} messages`,
  }),
  stream: maybe(Type.Boolean()),
  stream_options: maybe(Type.Object({ include_usage: maybe(Type.Boolean()) })),
  reasoning_effort: maybe(
    Type.Enum([...EFFORT_SCALE, 'auto', 'default'], { description: `one of ${EFFORT_SCALE.join(', ')}` }),
  ),
  response_format: maybe(Type.Object({ type: Type.String() })),
  n: maybe(Type.Integer({ minimum: 1 })),
  logprobs: maybe(Type.Boolean()),
  modalities: maybe(Type.Array(Type.String())),
  tool_choice: Type.Optional(Type.Unknown()),
  function_call: Type.Optional(Type.Unknown()),
})

type Body = Type.Static<typeof body>
type WireMessage = Type.Static<typeof message>

/** A message of the user's and what the client has as its answer. Either can be empty. */
export interface Exchange {
  user: string
  reply: string
}

export interface ChatRequest {
  model: string
  /** The system and developer messages. */
  instructions: string
  history: Exchange[]
  text: string
  images: ImageFile[]
  effort?: string
  /** Present when the client wants JSON. */
  format?: object
  isStreamed: boolean
  includesUsage: boolean
}

export function readRequest(input: unknown): ChatRequest {
  const given = checked(body, input, 'request')
  refuseWhatCannotBeDone(given)
  const isInstruction = ({ role }: WireMessage): boolean => role === 'system' || role === 'developer'
  const spoken = given.messages.filter((each) => !isInstruction(each))
  // Some apps send the empty message that they are about to fill.
  const end = spoken.at(-1)
  if (end?.role === 'assistant' && textOf(end) === '') spoken.pop()
  const last = spoken.pop()
  if (last?.role !== 'user') throw new CodedError('invalid', 'The last message must have the role "user"')
  const parts = typeof last.content === 'string' ? [] : (last.content ?? [])
  const images = parts.filter(({ type }) => type !== 'text').map(imageOf)
  const text = textOf(last)
  if (text.trim() === '' && images.length === 0) throw new CodedError('invalid', 'The last message is empty')
  return {
    model: given.model,
    instructions: given.messages.filter(isInstruction).map(textOf).join('\n\n').trim(),
    history: exchangesOf(spoken),
    text,
    images,
    effort: given.reasoning_effort ?? undefined,
    format: given.response_format && given.response_format.type !== 'text' ? given.response_format : undefined,
    isStreamed: given.stream === true,
    includesUsage: given.stream_options?.include_usage === true,
  }
}

export function unsupported(what: string, why: string): CodedError {
  return new CodedError('unsupported', `${what} is not supported: ${why}`)
}

function refuseWhatCannotBeDone({ n, logprobs, modalities, tool_choice, function_call }: Body): void {
  if (n && n > 1) throw unsupported('n above 1', 'the agent gives one answer')
  if (logprobs) throw unsupported('logprobs', 'the agent does not report them')
  if (modalities?.includes('audio')) throw unsupported('Audio in modalities', 'the agent answers in text')
  const isForced = (choice: unknown): boolean =>
    choice === 'required' ||
    (isObject(choice) && !(isObject(choice.allowed_tools) && choice.allowed_tools.mode === 'auto'))
  if (isForced(tool_choice) || isForced(function_call)) {
    throw unsupported('A tool_choice that forces a call', "the agent runs its own tools, and never a client's")
  }
}

function textOf({ content }: WireMessage): string {
  return typeof content === 'string' ? content : (content ?? []).flatMap(({ text }) => text ?? []).join('\n')
}

function imageOf({ type, image_url: image }: Type.Static<typeof part>): ImageFile {
  if (type !== 'image_url') throw unsupported(`A content part of type "${type}"`, 'send text and image_url parts')
  const url = isObject(image) ? image.url : image
  const [head, mediaType] =
    (typeof url === 'string' && /^data:(image\/[\w.+-]+)(?:;[\w=.-]+)*?;base64,/i.exec(url)) || []
  if (typeof url !== 'string' || !head || !mediaType) {
    throw unsupported('A remote image URL', 'send the image as a base64 data: URL')
  }
  return {
    mediaType: mediaType.toLowerCase().replace('/jpg', '/jpeg'),
    data: Buffer.from(url.slice(head.length), 'base64'),
  }
}

/** Results of a client's own tools, from a time with another model, are left out. */
function exchangesOf(messages: WireMessage[]): Exchange[] {
  const exchanges: Exchange[] = []
  for (const each of messages) {
    if (each.role === 'user') exchanges.push({ user: textOf(each), reply: '' })
    if (each.role !== 'assistant') continue
    const { user = '', reply = '' } = exchanges.pop() ?? {}
    exchanges.push({ user, reply: reply ? `${reply}\n\n${textOf(each)}` : textOf(each) })
  }
  return exchanges
}
