import { Hono, type Context, type Env } from 'hono'
import { toFailure, type Failure } from '../../../base/errors.ts'
import { MAX_CALL_BYTES, POLL_MS, type CallReply, type Cursors, type Frame } from '../protocol.ts'
import { jsonBody } from './bodies.ts'
import { checkedCursors } from './cursors.ts'
import type { Hub } from './hub.ts'

/** Any other code is a 400. */
const STATUSES = new Map([
  ['unpaired', 401],
  ['forbidden', 403],
  ['limited', 403],
  ['outside-workspace', 403],
  ['secret-file', 403],
  ['denied-by-rule', 403],
  ['not-found', 404],
  ['not-loaded', 409],
  ['too-large', 413],
  ['rate-limited', 429],
  ['internal', 500],
])

export function statusOf({ code }: Failure): number {
  return STATUSES.get(code) ?? 400
}

export function resultResponse(result: unknown): Response {
  return Response.json({ ok: true, result } satisfies CallReply)
}

export function failureResponse(error: unknown): Response {
  const failure = toFailure(error)
  return Response.json({ ok: false, failure } satisfies CallReply, { status: statusOf(failure) })
}

/** Calls and long polls. Whoever mounts these routes checks who is asking first. */
export function linkRoutes<Bound extends Env>(hubFor: (c: Context<Bound>) => Hub): Hono<Bound> {
  const routes = new Hono<Bound>()
  routes
    .onError(failureResponse)
    .post('/call/:name', async (c) => {
      const input = await jsonBody(c.req.raw, MAX_CALL_BYTES)
      return resultResponse(await hubFor(c).call(c.req.param('name'), input))
    })
    .post('/poll', async (c) => {
      const cursors = checkedCursors(await jsonBody(c.req.raw, MAX_CALL_BYTES))
      return resultResponse(await poll(hubFor(c), cursors, c.req.raw.signal))
    })
  return routes
}

async function poll(hub: Hub, cursors: Cursors, signal: AbortSignal): Promise<Frame[]> {
  await hub.prepare(Object.keys(cursors))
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
