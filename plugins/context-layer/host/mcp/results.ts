// A server's answer as the model is to see it.
import { isDeepStrictEqual } from 'node:util'
import { CodedError, messageOf } from '../../../../kit/base/errors.ts'
import { isObject, tryParseJson, type JsonObject } from '../../../../kit/base/json.ts'
import type { ToolOutput } from '../../../../kit/dsh/node/mcp-tools.ts'

type Part = ToolOutput['content'][number]
/** Throws the reason why the model cannot be shown the image. */
export type ShowImage = (mediaType: string, base64: string) => Promise<Part>

/** Beyond this the host moves a result to a file, but only one that is all text. */
const INLINE_BYTES = 50_000

const textPart = (text: string): Part => ({ type: 'text', text: text.toWellFormed() })

/** Takes the result of a tool, of reading a resource, of getting a prompt, or of listing either. */
export async function outputOf(result: JsonObject, showImage: ShowImage): Promise<ToolOutput> {
  const { content, contents, messages, structuredContent, isError } = result
  const blocks = [content, contents, messages].flat().filter(isObject)
  const parts = await Promise.all(blocks.map((block) => partOf(block, showImage)))
  const texts = parts.flatMap((part) => (part.type === 'text' ? part.text : []))
  const data = structuredContent ?? ([content, contents, messages].some(Array.isArray) ? undefined : result)
  const saysIt = (text: string): boolean =>
    isDeepStrictEqual(tryParseJson(text), data) || (isObject(data) && isDeepStrictEqual(Object.values(data), [text]))
  const extra = data === undefined || texts.some(saysIt) ? [] : [JSON.stringify(data)]
  if (isError === true) throw new CodedError('tool-failed', [...texts, ...extra].join('\n') || 'The tool failed')

  const isLong = Buffer.byteLength([...texts, ...extra].join('\n')) > INLINE_BYTES
  const shown = [...parts, ...extra.map(textPart)].map((part) =>
    isLong && part.type !== 'text' ? textPart('[An image is not shown: the text beside it is too long]') : part,
  )
  // The host joins parts with nothing between them.
  const lines = shown.map((part, index) => (part.type === 'text' && index > 0 ? textPart(`\n${part.text}`) : part))
  return {
    content: lines.length > 0 ? lines : [textPart('(No output)')],
    ...(data !== undefined && { structuredContent: data }),
  }
}

async function partOf(block: JsonObject, showImage: ShowImage): Promise<Part> {
  const { type, text, uri, mimeType, data = block.blob, resource = block.content } = block
  if (isObject(resource)) return partOf(resource, showImage)
  if (typeof text === 'string') return textPart(typeof uri === 'string' ? `${uri}:\n${text}` : text)
  if (typeof data !== 'string') return textPart(JSON.stringify(block))
  const mediaType = String(mimeType)
  const left = (why: string): Part => textPart(`[${JSON.stringify({ type, uri, mimeType })} is not shown: ${why}]`)
  if (mediaType.startsWith('text/')) return partOf({ uri, text: Buffer.from(data, 'base64').toString() }, showImage)
  if (!mediaType.startsWith('image/')) return left('it is binary')
  return showImage(mediaType, data).catch((error: unknown) => left(messageOf(error)))
}
