import { hash } from 'node:crypto'

/** How clients that have no field for thinking keep it inside the reply. */
const THINKING = /<think>[^]*?(<\/think>|$)|<details type="reasoning"[^]*?(<\/details>|$)/g

const OPENING_LENGTH = 6

export function fingerprintOf(text: string): string {
  return hash('sha1', text.trim(), 'base64url').slice(0, 16)
}

/** The same for a reply whose white space or thinking a client has changed. It is several times slower to take. */
export function looseFingerprintOf(reply: string): string {
  return fingerprintOf(bare(reply))
}

/** The same for a reply that a client has only the beginning of. */
export function openingFingerprintOf(reply: string): string {
  return fingerprintOf(bare(reply).slice(0, OPENING_LENGTH))
}

function bare(reply: string): string {
  return reply.replace(THINKING, '').replace(/\s+/g, '')
}
