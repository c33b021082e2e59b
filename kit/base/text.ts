/** Half-open character offsets. */
export interface Span {
  start: number
  end: number
}

/** `text.slice`, without the half of an emoji that a cut may leave at either end. Providers reject those. */
export function sliceWhole(text: string, start: number, end?: number): string {
  return text.slice(Math.max(0, start), end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
}

export function shorten(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${sliceWhole(text, 0, maxLength - 1)}…`
}

/** The text on one line, for a title or a chip. */
export function oneLine(text: string, maxLength: number): string {
  return shorten(text.trim().replace(/\s+/g, ' '), maxLength)
}

/** Where `needle` starts in `haystack`, without overlaps. */
export function indexesOf(haystack: string, needle: string): number[] {
  const found: number[] = []
  if (needle === '') return found
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + needle.length)) found.push(at)
  return found
}
