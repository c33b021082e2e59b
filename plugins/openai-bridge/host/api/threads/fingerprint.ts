import { hash } from 'node:crypto'

/** How clients that have no field for thinking keep it inside the reply. */
const THINKING = /<think>[^]*?(<\/think>|$)|<details type="reasoning"[^]*?(<\/details>|$)/g

export function fingerprintOf(text: string): string {
  return hash('sha1', text.trim(), 'base64url').slice(0, 16)
}

/** The same for a reply whose white space or thinking a client has changed. It is several times slower to take. */
export function looseFingerprintOf(reply: string): string {
  return fingerprintOf(reply.replace(THINKING, '').replace(/\s+/g, ''))
}
