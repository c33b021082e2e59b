import { createHash, timingSafeEqual } from 'node:crypto'
import { customAlphabet, nanoid } from 'nanoid'

/** 192 random bits, safe in a URL and a cookie. */
export function newSecret(): string {
  return nanoid(32)
}

/** For a person to type. It is safe only where wrong tries are counted. */
export const newShortCode: () => string = customAlphabet('0123456789', 6)

/** A secret is random and long, so it needs no salt and no slow hash. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex')
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(expected)))
}

/** People type a code with the space that it is shown with, and Chinese keyboards may give full-width digits. */
export function isSameCode(typed: string, expected: string): boolean {
  return isSameSecret(typed.normalize('NFKC').replace(/[\s-]/g, ''), expected)
}
