import { CodedError } from '../../../../../kit/base/errors.ts'

const MB = 1024 * 1024

/** Roomy enough for a package that ships its node_modules, and for a repository of many packages. */
export const LIMITS = { downloadBytes: 512 * MB, unpackedBytes: 1024 * MB, entries: 100_000, depth: 40, seconds: 600 }

export type Limits = typeof LIMITS

/** What every step of one staging obeys. */
export interface Bounds {
  limits: Limits
  signal: AbortSignal
}

export function tooLarge(what: string, maxBytes: number): CodedError {
  return new CodedError('too-large', `${what} is larger than ${Math.ceil(maxBytes / MB)} MB`)
}
