// The web server with its login, and as much of the page's API as the tests call.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { IS_LATER } from './packages.js'

/** Resolves to the URL that signs a browser in. */
export async function serve(ctx, port) {
  // client/connection/src/browser-auth.ts @eb0a43c7, rpc-host.ts @eaefd91a and @1fdd6126
  const token = randomUUID()
  const rejectionOf = ({ headers }) => (headers.cookie?.includes(`dsh=${token}`) ? undefined : 401)
  const admit = (request) => (rejectionOf(request) ? { rejection: 401 } : { peer: { principal: { kind: 'owner' } } })
  ctx.provide('connection', IS_LATER ? { admit } : { requestRejection: rejectionOf })

  const [routes, upgrades] = [new Set(), new Set()]
  const adding = (all) => (route) => {
    all.add(route)
    return () => all.delete(route)
  }
  const routeOf = (all, { url }) => [...all].find(({ path }) => `${url}/`.startsWith(`${path}/`))
  const api = pageApi(ctx)
  const server = createServer(async (request, response) => {
    if (request.url === `/?token=${token}`) return response.writeHead(303, { 'set-cookie': `dsh=${token}` }).end()
    const route = routeOf(routes, request)
    // Only later hosts guard a plugin's route for it.
    const isGuarded = !route || (IS_LATER && route.auth !== 'anonymous')
    if (isGuarded && rejectionOf(request)) return response.writeHead(401).end()
    if (route) return route.handler(request, response)
    const method = api[request.url.replace('/api/', '')]
    if (!method) return response.writeHead(404).end()
    const result = await Promise.try(method, (await json(request)).payload.args).then(
      (value) => ({ ok: true, value }),
      (error) => ({ ok: false, error: error.stack }),
    )
    response.end(JSON.stringify({ result }))
  })
  server.on(
    'upgrade',
    (request, socket, head) => routeOf(upgrades, request)?.handler(request, socket, head) ?? socket.destroy(),
  )
  await once(server.listen(port, '127.0.0.1'), 'listening')
  ctx.provide('webServer', { port: server.address().port, register: adding(routes), registerUpgrade: adding(upgrades) })
  return `http://127.0.0.1:${server.address().port}/?token=${token}`
}

function pageApi(ctx) {
  // A request waits for the page until it answers or the request's signal aborts.
  // api/remotes/src/index.ts @957cb750, and api/gateway/src/index.ts @eb0a43c7
  const cards = new Set()
  const show = async (request) => {
    await Promise.resolve()
    const card = Promise.withResolvers()
    cards.add(card)
    request.signal?.addEventListener('abort', () => card.reject(request.signal.reason))
    return card.promise.finally(() => cards.delete(card))
  }
  ctx.on('approval/request', show)
  ctx.on('user-questions/request', show)

  const controller = ctx.get('sessionController')
  const { signal } = new AbortController()
  return {
    'session/list': () => controller.list({}, signal),
    'session/create': ({ request }) => controller.create(request),
    'session/prompt': ({ request }) => controller.prompt(request),
    'session/selectModel': ({ request }) => controller.selectModel(request),
    'workspace/create': async ({ request }) => ({
      workspace: { workspaceId: (await ctx.get('workspaceRegistry').create(request.path)).id },
    }),
    'commands/execute': async ({ agentId, line }) =>
      ctx.get('commands').execute((await controller.resolveAgent(agentId)).agent, line, [], signal),
    'settings/update': () => undefined,
    // In place of the page's own cards.
    'page/cards': () => cards.size,
    'page/answer': ({ answer }) => [...cards][0].resolve(answer),
  }
}
