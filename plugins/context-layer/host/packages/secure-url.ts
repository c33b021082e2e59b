import { isIPv4 } from 'node:net'
import { CodedError } from '../../../../kit/base/errors.ts'

/** Throws unless what travels to the URL is encrypted or stays on this machine. */
export function requireSecure({ protocol, hostname }: URL): void {
  const isLoopback = ['localhost', '[::1]'].includes(hostname) || (isIPv4(hostname) && hostname.startsWith('127.'))
  if (protocol === 'https:' || (protocol === 'http:' && isLoopback)) return
  throw new CodedError('invalid', `${protocol}//${hostname} is refused: use https, or http on this machine only`)
}
