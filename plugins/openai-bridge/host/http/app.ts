import { STATUS_CODES } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { Hono, type Context as RequestContext, type MiddlewareHandler } from 'hono'
import { compress } from 'hono/compress'
import { CodedError } from '../../../../kit/base/errors.ts'
import { checked } from '../../../../kit/base/schema.ts'
import { jsonBody } from '../../../../kit/chat/link/node/bodies.ts'
import { failureResponse, linkRoutes, resultResponse } from '../../../../kit/chat/link/node/http.ts'
import { API_PATH, PANEL_PATH } from '../../constants.ts'
import { pairInput } from '../../protocol.ts'
import { Client } from '../api/client.ts'
import { apiRoutes } from '../api/routes.ts'
import type { Bridge } from '../bridge.ts'
import { deviceNameOf } from '../devices/device-name.ts'
import { PerHolder } from '../devices/per-holder.ts'
import { report } from '../log.ts'
import type { App } from '../network/listener.ts'
import { DeviceLink } from '../panel/device-link.ts'
import { cookieFor, credentialIn } from './device-cookie.ts'
import { fileRoutes } from './file-routes.ts'
import { Gate } from './gate.ts'
import { probes } from './probes.ts'
import { staticFiles } from './static-files.ts'

const MAX_PAIRING_BYTES = 1024

interface Env {
  Bindings: HttpBindings
  Variables: { link: DeviceLink }
}

/** All that the bridge's port serves. Nothing here leads to the host's own API or to the suite's settings. */
export function createApp(bridge: Bridge): App {
  const gate = new Gate(bridge)
  const { devices, keys } = bridge
  const links = new PerHolder(
    devices.revision,
    (id) => devices.find(id),
    (id) => new DeviceLink(bridge, id, () => gate.count(id)),
  )
  const clients = new PerHolder(
    keys.stored.revision,
    (id) => keys.levelOf(id),
    (id) => new Client(bridge, id),
  )

  const requireDevice: MiddlewareHandler<Env> = async (c, next) => {
    const { incoming, outgoing } = c.env
    const credential = gate.admitDevice(incoming)
    const link = links.of(credential.id)
    link.responses.add(outgoing)
    c.set('link', link)
    await next()
    // Every visit begins with a poll.
    if (c.req.path.endsWith('/poll')) c.header('set-cookie', cookieFor(credential, incoming))
    if (!c.res.headers.has('cache-control')) c.header('cache-control', 'no-store')
  }

  const app = new Hono<Env>()
  app
    .onError((error) => {
      if (!(error instanceof CodedError)) report(error)
      return failureResponse(error)
    })
    .use(async (c, next) => {
      await next()
      c.header('x-content-type-options', 'nosniff')
    })
    .on('GET', ['/', PANEL_PATH], (c) => c.redirect(`${PANEL_PATH}/`))
    .post(`${API_PATH}/pair`, (c) => pair(bridge, gate, c))
    // It is not a call, because unpairing cuts the link that a call's answer would come by.
    .post(`${API_PATH}/unpair`, (c) => devices.remove(gate.admitDevice(c.env.incoming).id).then(resultResponse))
    .use(`${API_PATH}/*`, requireDevice, compress())
    .route(
      API_PATH,
      linkRoutes<Env>((c) => c.var.link.hub),
    )
    .route(API_PATH, fileRoutes(bridge))
    .route(API_PATH, probes(bridge))
    .route(PANEL_PATH, staticFiles())
    .route('/', apiRoutes(gate, clients))

  return {
    request: getRequestListener(app.fetch, { overrideGlobalObjects: false }),
    upgrade: (request, connection, head) => {
      try {
        if (request.url !== `${API_PATH}/socket`) throw new CodedError('not-found', 'There is no socket here')
        links.of(gate.admitDevice(request).id).sockets.accept(request, connection, head)
      } catch (error) {
        const { status } = failureResponse(error)
        const refusal = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\nConnection: close\r\n\r\n`
        connection.end(refusal, () => connection.destroy())
      }
    },
    close: () => Promise.all([links.closeAll(), clients.closeAll()]),
  }
}

async function pair({ pairing, devices, unlocks }: Bridge, gate: Gate, c: RequestContext<Env>): Promise<Response> {
  const { incoming } = c.env
  gate.refuseOtherSites(incoming)
  const { token, code = '' } = checked(pairInput, await jsonBody(c.req.raw, MAX_PAIRING_BYTES), 'pair')
  // Behind a tunnel all strangers share one allowance, and a good link must work when that is used up.
  if (!token || !pairing.knows(token)) gate.countStranger(incoming)
  const { level, conversationId } = token ? pairing.redeemToken(token) : pairing.redeemCode(code)
  const earlier = credentialIn(incoming, devices)
  // A browser that pairs again is the same device, at the level that was picked this time.
  if (earlier) unlocks.forget(earlier.id)
  if (earlier) await devices.change(earlier.id, { level })
  const name = deviceNameOf(incoming.headers['user-agent'] ?? '')
  const credential = earlier ?? (await devices.add({ name, level, lastSeenAt: Date.now() }))
  const response = resultResponse({ conversationId })
  response.headers.set('set-cookie', cookieFor(credential, incoming))
  return response
}
