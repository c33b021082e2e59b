import fc from 'fast-check'
import { CodedError } from '../../kit/base/errors.ts'

// One seed, so that a failure is the same on every machine.
fc.configureGlobal({ seed: 20270102, numRuns: 200 })

export { fc }

/** Texts made of the pieces that mean something to a parser, with any others between them. */
export function textFrom(...pieces: string[]): fc.Arbitrary<string> {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 6 },
    fc.string({ unit: 'binary', maxLength: 3 }),
  )
  return fc.array(piece, { maxLength: 14, size: 'max' }).map((parts) => parts.join(''))
}

/** What `parse` gives, or undefined where it refuses its input in words. Any other error is a bug, and is thrown. */
export function unlessRefused<Result>(parse: () => Result): Result | undefined {
  try {
    return parse()
  } catch (error) {
    if (error instanceof CodedError) return undefined
    throw error
  }
}
