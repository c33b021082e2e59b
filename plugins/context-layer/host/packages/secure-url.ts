import { isLoopback } from '../../../../kit/access/loopback.ts'
import { CodedError } from '../../../../kit/base/errors.ts'

/** Throws unless what travels to the URL is encrypted or stays on this machine. */
export function requireSecure({ protocol, hostname }: URL): void {
  if (protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname))) return
  throw new CodedError('invalid', `${protocol}//${hostname} is refused: use https, or http on this machine only`)
}
