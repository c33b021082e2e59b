import { fileURLToPath } from 'node:url'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono, type MiddlewareHandler } from 'hono'
import { etag } from 'hono/etag'
import { PANEL_PATH } from '../../constants.ts'

/** Remote images are allowed because the panel loads one only on a tap. */
const CONTENT_POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: http: https:",
  "style-src 'unsafe-inline'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** This module is built into dist/host, beside the folders that it serves. */
function filesOf(folder: string, mountedAt: string): MiddlewareHandler {
  const root = fileURLToPath(new URL(`../${folder}`, import.meta.url))
  return serveStatic({ root, precompressed: true, rewriteRequestPath: (path) => path.slice(mountedAt.length) })
}

/** The panel's own files. They are the same for everyone and hold nothing of the user's, so they need no credential. */
export function staticFiles(): Hono {
  const withHeaders: MiddlewareHandler = async (c, next) => {
    await next()
    const hasHashInName = c.req.path.startsWith(`${PANEL_PATH}/code/`) && c.res.ok
    c.header('cache-control', hasHashInName ? 'max-age=31536000, immutable' : 'no-cache')
    if (c.res.headers.get('content-type')?.startsWith('text/html')) c.header('content-security-policy', CONTENT_POLICY)
  }
  const routes = new Hono()
  routes
    .use(etag(), withHeaders)
    .get('/assets/*', filesOf('assets', `${PANEL_PATH}/assets`))
    .get('/*', filesOf('panel', PANEL_PATH))
  return routes
}
