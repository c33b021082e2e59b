import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser'
import { CodedError } from '../base/errors.ts'

/** JSON that may have comments and trailing commas. Undefined for no content. Throws `invalid` with the place. */
export function parseJsonc(text: string): unknown {
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors[0]) throw new CodedError('invalid', describeSyntaxError(text, errors[0]))
  return value
}

function describeSyntaxError(text: string, { error, offset }: ParseError): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&')
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause.toLowerCase()}`
}
