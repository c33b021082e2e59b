import type { HttpBindings } from '@hono/node-server'
import { Hono, type Context as RequestContext } from 'hono'
import { cors } from 'hono/cors'
import { CodedError, toFailure } from '../../../../kit/base/errors.ts'
import { jsonBody } from '../../../../kit/chat/link/node/bodies.ts'
import { AGENT_MODEL } from '../../constants.ts'
import type { PerHolder } from '../devices/per-holder.ts'
import type { Gate } from '../http/gate.ts'
import { report } from '../log.ts'
import type { Client } from './client.ts'
import { errorResponse } from './errors.ts'
import { readRequest } from './request.ts'
import { respond } from './respond.ts'

const MAX_BODY_BYTES = 32 * 1024 * 1024

/** Clients differ in whether they add /v1 to the address that they are given. */
const withAndWithoutV1 = (path: string): string[] => [`/v1${path}`, path]

interface Env {
  Bindings: HttpBindings
}

/** The OpenAI face. Only a key gets in, never a cookie, so any page may call it. It answers every path that is left. */
export function apiRoutes(gate: Gate, clients: PerHolder<Client>): Hono<Env> {
  const clientOf = ({ env: { incoming, outgoing } }: RequestContext<Env>): Client => {
    const client = clients.of(gate.admitKey(incoming))
    client.responses.add(outgoing)
    return client
  }
  const routes = new Hono<Env>()
  routes
    .onError((error) => {
      if (!(error instanceof CodedError)) report(error)
      return errorResponse(toFailure(error))
    })
    .use(async (c, next) => {
      await next()
      // Chrome asks for this before a public page may call a private address.
      if (c.req.method === 'OPTIONS') c.header('access-control-allow-private-network', 'true')
    })
    .use(cors({ exposeHeaders: ['x-should-retry', 'retry-after'], maxAge: 3600 }))
    .on('GET', withAndWithoutV1('/models'), async (c) =>
      c.json({ object: 'list', data: await clientOf(c).models.list() }),
    )
    .on('GET', withAndWithoutV1('/models/:id{.+}'), async (c) =>
      c.json(await clientOf(c).models.describe(c.req.param('id') ?? '')),
    )
    .on('POST', withAndWithoutV1('/chat/completions'), async (c) => {
      const client = clientOf(c)
      const request = readRequest(await jsonBody(c.req.raw, MAX_BODY_BYTES))
      const isRetry = Number(c.req.header('x-stainless-retry-count')) > 0
      return respond(c, c.env.outgoing, request, await client.answer(request, isRetry))
    })
    .all('*', ({ req }) => {
      const hint = `Use GET /v1/models or POST /v1/chat/completions, with the model ${AGENT_MODEL}`
      throw new CodedError('not-found', `There is no ${req.method} ${req.path}. ${hint}`)
    })
  return routes
}
