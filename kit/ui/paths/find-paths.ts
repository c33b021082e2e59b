/** `certain` paths can be nothing else. The others look just like the path of a URL, or like words. */
export interface FoundPath {
  /** As written, with any quotes and line number. */
  raw: string
  path: string
  isCertain: boolean
}

const WINDOWS_ROOT = String.raw`(?:[A-Za-z]:[\\/]|\\\\[\w.$-]+\\)`
const ROOT = `(?:${WINDOWS_ROOT}|/(?!/))`
/** Ends at a space, and at punctuation that is far likelier to be the sentence's or Markdown's. */
const BARE = String.raw`[^\s<>"'\x60|?*:,;()[\]“”‘’（）【】《》「」，。；：！？、]{1,1000}`
const LINE_NUMBER = String.raw`(?::\d+){0,2}`

const FORMS = [
  /^@"([^"\n]{1,1000})"/,
  new RegExp(`^["“](${ROOT}[^"”\\n]{1,1000})["”]`),
  new RegExp(`^@?(${ROOT}${BARE})${LINE_NUMBER}`),
  new RegExp(String.raw`^@([\w.-]{1,200}/${BARE})`),
]

/** After one of these, what looks like a path is the tail of a URL, an address or a word. */
const JOINS_ON = String.raw`[\w:/\\.~%+=&#<*-]`
const ENDS_JOINED = new RegExp(`${JOINS_ON}$`)
const START = new RegExp(`(?<!${JOINS_ON})(?:@["\\w.]|[@"“]?${ROOT})`)
const START_OR_URL = new RegExp(`(://[!-~]*)|${START.source}`, 'g')
const IS_WINDOWS = new RegExp(`^${WINDOWS_ROOT}`)
const IS_ROOTED = new RegExp(`^${ROOT}`)

/** A full stop, or Chinese that follows an extension with no space between. */
const TRAILING_TEXT = /(?:[.!]{1,3}|(?<=\.[A-Za-z\d]{1,8})\p{Script=Han}[^\\/]*)$/u

/** Where the first path in `text` might begin. */
export function pathStartIn(text: string): number | undefined {
  return START.exec(text)?.index
}

/** The path that `text` begins with. `before` is the text that leads up to it. */
export function pathAt(text: string, before: string): FoundPath | undefined {
  if (ENDS_JOINED.test(before.slice(-1))) return undefined
  for (const form of FORMS) {
    const [whole, written] = form.exec(text) ?? []
    if (whole === undefined || written === undefined) continue
    const path = whole.endsWith(written) ? written.replace(TRAILING_TEXT, '') : written
    const raw = whole.slice(0, whole.length - written.length + path.length)
    return path.length > 1 ? { raw, path, isCertain: IS_WINDOWS.test(path) } : undefined
  }
  return undefined
}

/** The path that inline code or a link's target is as a whole, relative ones included. */
export function wholePath(text: string): FoundPath | undefined {
  const path = text.replace(/^@?"?|"?$/g, '').replace(/(:\d+){1,2}$|#L\d+(-L?\d+)?$/, '')
  const isRelative = /^[^\s:()]*(\/[^\s:()]*|\.[A-Za-z]\w{0,7})$/.test(path) && !path.startsWith('//')
  if (path.length > 1000 || path.length < 2 || !(IS_ROOTED.test(path) || isRelative)) return undefined
  return { raw: text, path, isCertain: IS_WINDOWS.test(path) }
}

/** Plain text in pieces. */
export function splitAtPaths(text: string): (string | FoundPath)[] {
  const pieces: (string | FoundPath)[] = []
  let done = 0
  for (const { index, 1: url } of text.matchAll(START_OR_URL)) {
    const found = index >= done && !url ? pathAt(text.slice(index), '') : undefined
    if (!found) continue
    pieces.push(text.slice(done, index), found)
    done = index + found.raw.length
  }
  return [...pieces, text.slice(done)]
}

export function isRooted(path: string): boolean {
  return IS_ROOTED.test(path)
}

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path
}
