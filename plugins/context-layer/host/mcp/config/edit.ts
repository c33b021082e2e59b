// Edits our own mcp.json, and keeps its comments and its shape.
import { findNodeAtLocation, parseTree, visit } from 'jsonc-parser'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { setAt } from '../../../../../kit/store/hand-edited.ts'
import { listedIn, parentsForNew, parseJsonRoot, type Listed } from './shapes.ts'

export { parsePasted } from './pasted.ts'

export function entryTextIn(text: string, name: string): string | undefined {
  const listed = findIn(text, name)
  return listed && JSON.stringify(listed.raw, undefined, 2)
}

/** An undefined entry removes the server. Throws for a broken file, which an edit could only make worse. */
export function setEntry(text: string | undefined, name: string, entry: object | undefined): string {
  const before = text?.trim() ? text : '{}\n'
  const path = [...(findIn(before, name)?.parents ?? parentsForNew(parseJsonRoot(before))), name]
  const after = entry ? setAt(before, path, entry) : without(before, path)
  if (entryTextIn(after, name) === JSON.stringify(entry, undefined, 2)) return after
  throw new CodedError('invalid', `"${name}" or the object around it is in the file twice. Remove one by hand`)
}

function findIn(text: string, name: string): Listed | undefined {
  return listedIn(parseJsonRoot(text)).find((listed) => listed.name === name)
}

/** The parser's own removal takes the comments of the neighbours with it, and trips over a trailing comma. */
function without(text: string, path: string[]): string {
  const tree = parseTree(text)
  const property = tree && findNodeAtLocation(tree, path)?.parent
  if (!property) return text
  const [start, end] = [property.offset, property.offset + property.length]
  const commas: number[] = []
  visit(text, { onSeparator: (character, at) => character === ',' && commas.push(at) }, { allowTrailingComma: true })
  const siblings = property.parent?.children ?? []
  const index = siblings.indexOf(property)
  const limit = siblings[index + 1]?.offset ?? (property.parent?.offset ?? 0) + (property.parent?.length ?? 0)
  const comma = commas.find((at) => at >= end && at < limit) ?? (index > 0 ? commas.findLast((at) => at < start) : -1)
  const kept = (from: number, to: number): string =>
    text.slice(from, to).replace(/,/g, (character, at: number) => (from + at === comma ? '' : character))
  const [head, tail] = [kept(0, start), kept(end, text.length)]
  return (/^[ \t]*\r?\n/.test(tail) ? head.replace(/\r?\n[ \t]*$/, '') : head) + tail
}
