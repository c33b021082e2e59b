import type { MarkedExtension } from 'marked'
import { pathAt, pathStartIn, type FoundPath } from '../paths/find-paths.ts'

export type PathToken = FoundPath & { type: 'path' }

/** Takes a path whole, before its backslashes can pass for escapes and its underscores for emphasis. */
export const pathSyntax: MarkedExtension = {
  extensions: [
    {
      name: 'path',
      level: 'inline',
      start: pathStartIn,
      tokenizer(source, earlier): PathToken | undefined {
        const previous = earlier.at(-1)
        const found = this.lexer.state.inLink
          ? undefined
          : pathAt(source, previous?.type === 'text' ? previous.raw : '')
        return found && { type: 'path', ...found }
      },
    },
  ],
}
