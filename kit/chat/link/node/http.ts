import { Hono } from 'hono'
import { CodedError, toFailure } from '../../../base/errors.ts'
import { tryParseJson } from '../../../base/json.ts'
import { POLL_MS, type CallReply, type Cursors, type Frame } from '../protocol.ts'
import { checkedCursors } from './cursors.ts'
import type { Hub } from './hub.ts'

const MAX_BODY_BYTES = 16 * 1024 * 1024

/** Calls and long polls. Whoever mounts these routes checks who is asking first. */
export function linkRoutes(hub: Hub, onBug: (error: unknown) => void): Hono {
  const reply = (result: unknown): Response => Response.json({ ok: true, result } satisfies CallReply)
  const routes = new Hono()
  routes
    .onError((error, c) => {
      const expected = error instanceof CodedError
      if (!expected) onBug(error)
      return c.json({ ok: false, failure: toFailure(error) } satisfies CallReply, expected ? 400 : 500)
    })
    .post('/call/:name', async (c) => reply(await hub.call(c.req.param('name'), await jsonBody(c.req.raw))))
    .post('/poll', async (c) => reply(await poll(hub, checkedCursors(await jsonBody(c.req.raw)), c.req.raw.signal)))
  return routes
}

async function jsonBody(request: Request): Promise<unknown> {
  // A form on another site cannot send this type.
  const isJson = request.headers.get('content-type')?.startsWith('application/json')
  const body = isJson ? tryParseJson(await boundedText(request)) : undefined
  if (body === undefined) throw new CodedError('invalid', 'The body must be application/json')
  return body
}

/** Hono's bodyLimit cannot count a chunked body unless it may replace the global Request, which is the host's. */
async function boundedText({ headers, body }: Request): Promise<string> {
  const check = (bytes: number): void => {
    if (bytes > MAX_BODY_BYTES) throw new CodedError('too-large', `The request is larger than ${MAX_BODY_BYTES} bytes`)
  }
  check(Number(headers.get('content-length')))
  const chunks: Uint8Array[] = []
  let received = 0
  for await (const chunk of body ?? []) {
    check((received += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}

function poll(hub: Hub, cursors: Cursors, signal: AbortSignal): Frame[] | Promise<Frame[]> {
  const missed = hub.framesAfter(cursors)
  if (missed.length > 0) return missed
  return new Promise((resolve) => {
    const answer = (): void => {
      unfollow()
      clearTimeout(timer)
      resolve(hub.framesAfter(cursors))
    }
    const unfollow = hub.follow(Object.keys(cursors), answer)
    const timer = setTimeout(answer, POLL_MS).unref()
    signal.addEventListener('abort', answer, { once: true })
  })
}
