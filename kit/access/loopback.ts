import { isIPv4 } from 'node:net'

/** Takes a URL's `hostname`. */
export function isLoopback(hostname: string): boolean {
  return ['localhost', '[::1]'].includes(hostname) || (isIPv4(hostname) && hostname.startsWith('127.'))
}
