import type { IncomingMessage } from 'node:http'
import { TLSSocket } from 'node:tls'
import { parse, serialize } from 'hono/utils/cookie'
import { API_PATH } from '../../constants.ts'
import type { Holder, Holders } from '../devices/holders.ts'

/** Browsers share cookies between ports, so each pairing has a name of its own, and two bridges keep out of each other's way. */
const NAME_PREFIX = 'sidekick_'

/** The longest that browsers allow. Each visit starts it again. */
const LIFETIME_SECONDS = 400 * 24 * 3600

export interface Credential {
  id: string
  secret: string
}

export function credentialIn({ headers }: IncomingMessage, devices: Holders): (Credential & Holder) | undefined {
  for (const [name, secret] of Object.entries(parse(headers.cookie ?? ''))) {
    const device = name.startsWith(NAME_PREFIX) ? devices.findBySecret(secret) : undefined
    if (device) return { ...device, secret }
  }
  return undefined
}

/** The value of a Set-Cookie header. */
export function cookieFor({ id, secret }: Credential, { socket, headers }: IncomingMessage): string {
  // Behind a tunnel only the page's origin shows that the phone uses HTTPS.
  const secure = socket instanceof TLSSocket || headers.origin?.startsWith('https:') === true
  const options = { path: API_PATH, maxAge: LIFETIME_SECONDS, httpOnly: true, sameSite: 'Strict', secure } as const
  return serialize(NAME_PREFIX + id, secret, options)
}
