import { getNodeValue, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser'
import { CodedError } from '../base/errors.ts'
import { tryParseJson } from '../base/json.ts'

/** JSON that may have comments and trailing commas. Undefined for no content. Throws `invalid` with the place. */
export function parseJsonc(text: string): unknown {
  // The built-in parser is many times as fast, and Claude Code's file of servers can have tens of megabytes.
  return tryParseJson(text) ?? parseLeniently(text)
}

function parseLeniently(text: string): unknown {
  const errors: ParseError[] = []
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors[0]) throw new CodedError('invalid', describeSyntaxError(text, errors[0]))
  // The library's `parse` would make a key "__proto__" the prototype. These objects have none, until they are cloned.
  return tree && structuredClone(getNodeValue(tree) as unknown)
}

function describeSyntaxError(text: string, { error, offset }: ParseError): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&')
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause.toLowerCase()}`
}
