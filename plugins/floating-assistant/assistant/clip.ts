// What the user has copied. It stays in the page until they send it.
import { base64Of } from '../../../kit/ui/base64.ts'
import { scaledDown } from '../../../kit/ui/photo.ts'

export type Clip = { kind: 'text'; text: string } | { kind: 'image'; mediaType: string; base64: string }

export async function clipOfImage(image: Blob): Promise<Clip> {
  const file = await scaledDown(new File([image], 'image', image))
  return { kind: 'image', mediaType: file.type, base64: await base64Of(file) }
}

/** Undefined where it is empty, holds something else, or may not be read. Office apps add a picture to copied text. */
export async function readClipboard(): Promise<Clip | undefined> {
  try {
    const [item] = await navigator.clipboard.read()
    const text = item?.types.includes('text/plain') ? await (await item.getType('text/plain')).text() : ''
    if (text.trim() !== '') return { kind: 'text', text }
    return item?.types.includes('image/png') ? await clipOfImage(await item.getType('image/png')) : undefined
  } catch {
    // Pasting still works.
    return undefined
  }
}

/** Tells clips apart without keeping one, since it may be a password. */
export async function fingerprintOf(clip: Clip): Promise<string> {
  const content = clip.kind === 'text' ? clip.text.replaceAll('\r\n', '\n') : clip.base64
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(content))
  return new Uint8Array(digest).slice(0, 3).join()
}

export function withQuote(message: string, clip: Clip | undefined): string {
  if (clip?.kind !== 'text') return message
  const quote = clip.text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`)
  return [...quote, '', message].join('\n').trim()
}

export const dataUrlOf = ({ mediaType, base64 }: { mediaType: string; base64: string }): string =>
  `data:${mediaType};base64,${base64}`

/** The host names a conversation by its first words, which may be those of a quoted clip. */
export const withoutQuoteMark = (title: string): string => title.replace(/^> /, '')
