// JSON files that people write. Keys and fixed words match in any letter case, and our edits keep their comments.
import { applyEdits, modify, visit, type JSONPath } from 'jsonc-parser'
import { CodedError } from '../base/errors.ts'
import { isObject, type JsonObject } from '../base/json.ts'
import { parseJsonc } from './jsonc.ts'

/** A file without a version is taken to have this one. Throws an error that names the fault. */
export function parseRoot(text: string, version: number): JsonObject {
  const root = parseJsonc(text) ?? {}
  if (!isObject(root)) throw new CodedError('invalid', 'the file must hold one object')
  refuseRepeatedKeys(text)
  const found = valueIn(root, 'version') ?? version
  if (found !== version) {
    throw new CodedError('invalid', `version is ${JSON.stringify(found)}, and this release reads version ${version}`)
  }
  return root
}

export function spellingIn(object: JsonObject, key: string): string {
  return Object.keys(object).find((candidate) => isSameWord(candidate, key)) ?? key
}

/** `words` are the fixed words that the value may be, if there are any. */
export function valueIn(object: JsonObject, key: string, words: readonly string[] = []): unknown {
  const given = object[spellingIn(object, key)]
  return (typeof given === 'string' ? wordAmong(words, given) : undefined) ?? given
}

export function wordAmong<Word extends string>(words: readonly Word[], given: string): Word | undefined {
  return words.find((word) => isSameWord(word, given.trim()))
}

export function keysOutside(object: JsonObject, known: readonly string[]): string[] {
  return Object.keys(object).filter((key) => !known.some((name) => isSameWord(key, name)))
}

/** An index inserts into a list, and an undefined value removes. */
export function setAt(text: string, path: JSONPath, value: unknown): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2 }
  // A new key goes first. At the end it would come between the last line and that line's comment.
  const placing = { getInsertionIndex: () => 0, isArrayInsertion: value !== undefined }
  return applyEdits(text, modify(text, path, value, { formattingOptions, ...placing }))
}

/** Either value could be the one that was meant, and an edit would change only the first. */
function refuseRepeatedKeys(text: string): void {
  const seen = new Set<string>()
  visit(text, {
    onObjectProperty: (key, _offset, _length, line, _column, parentPath) => {
      const path = JSON.stringify([...parentPath(), key]).toLowerCase()
      if (seen.has(path)) throw new CodedError('invalid', `line ${line + 1}: "${key}" is there twice`)
      seen.add(path)
    },
  })
}

function isSameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}
