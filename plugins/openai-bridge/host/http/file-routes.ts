import { createReadStream } from 'node:fs'
import { basename } from 'node:path'
import { ReadableStream } from 'node:stream/web'
import { Hono } from 'hono'
import { CodedError } from '../../../../kit/base/errors.ts'
import { boundedBody } from '../../../../kit/chat/link/node/bodies.ts'
import { resultResponse } from '../../../../kit/chat/link/node/http.ts'
import { readImage } from '../../../../kit/dsh/node/images.ts'
import { listWorkspaces } from '../../../../kit/dsh/node/workspaces.ts'
import { MAX_UPLOAD_BYTES } from '../../constants.ts'
import type { Bridge } from '../bridge.ts'
import { imageTypeOf, locate } from '../files/browse.ts'
import { saveUpload } from '../files/upload.ts'

/** Whatever a file holds, it gets no scripts and no origin of ours. */
const INERT = { 'content-security-policy': "sandbox; default-src 'none'" }

/** Bytes to and from a paired device. */
export function fileRoutes({ ctx, files }: Bridge): Hono {
  const routes = new Hono()
  routes
    .get('/file', async ({ req }) => {
      const { path, stats } = await locate(files, req.query('path') ?? '')
      if (!stats.isFile()) throw new CodedError('invalid', 'A folder cannot be downloaded')
      const imageType = req.query('download') === undefined ? imageTypeOf(path) : undefined
      const name = encodeURIComponent(basename(path)).replace(
        /['()*]/g,
        (mark) => `%${mark.charCodeAt(0).toString(16)}`,
      )
      const headers = {
        ...INERT,
        'content-type': imageType ?? 'application/octet-stream',
        'content-length': String(stats.size),
        'content-disposition': `${imageType ? 'inline' : 'attachment'}; filename*=UTF-8''${name}`,
      }
      const content = ReadableStream.from(bytesOf(path, stats.size, req.raw.signal))
      return new Response(content as globalThis.ReadableStream, { headers })
    })
    .get('/image', async ({ req }) => {
      const { data, mediaType } = await readImage(ctx, req.query('session') ?? '', req.query('id') ?? '')
      const cached = { 'cache-control': 'private, max-age=86400, immutable' }
      return new Response(data, { headers: { ...INERT, ...cached, 'content-type': mediaType } })
    })
    .post('/upload', async ({ req }) => {
      const workspace = listWorkspaces(ctx).find(({ path }) => path === req.query('workspace'))
      if (!workspace) throw new CodedError('no-workspace', 'Files can be uploaded only into a workspace')
      const body = boundedBody(req.raw, MAX_UPLOAD_BYTES)
      return resultResponse(await saveUpload(workspace.path, req.query('name') ?? '', body))
    })
  return routes
}

/**
 * A log may grow meanwhile, so it is cut at the length announced. The file is opened only by reading, since a stream
 * that fails before it has a reader would end the host.
 */
async function* bytesOf(path: string, length: number, hungUp: AbortSignal): AsyncGenerator<Uint8Array> {
  try {
    // Node never closes the file of a stream whose signal has aborted beforehand.
    if (length > 0 && !hungUp.aborted) yield* createReadStream(path, { end: length - 1, signal: hungUp })
  } catch (error) {
    if (!hungUp.aborted) throw error
  }
}
