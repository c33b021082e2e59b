import type { IncomingHttpHeaders } from 'node:http'

/**
 * Whether a request comes from the panel itself, or from no web page at all. Any host name is fine: a page that points
 * its own name at this machine is its own origin, and has no cookie for it. Some proxies rewrite the Host header,
 * which is why the public URL counts too.
 */
export function isSameOrigin(headers: IncomingHttpHeaders, publicUrl: string): boolean {
  // Another port of this machine is the same site, and would be sent the cookie.
  if (!['same-origin', 'none', undefined].includes(headers['sec-fetch-site'])) return false
  if (headers.origin === undefined) return true
  const origin = URL.parse(headers.origin)
  if (!origin) return false
  const addressed = URL.parse(`${origin.protocol}//${headers.host ?? ''}`)
  return origin.origin === addressed?.origin || origin.origin === URL.parse(publicUrl)?.origin
}
