import { isSameSecret, newSecret } from '../../kit/access/credentials.ts'
import type { Hub } from '../../kit/chat/link/node/hub.ts'
import type { Context } from '../../kit/dsh/context.ts'
import { hostBooted, hostHome } from '../../kit/dsh/node/process.ts'
import { addRoute, addSelfGuardedRoute, addUpgradeRoute, hostUrl } from '../../kit/dsh/node/routes.ts'
import { BASE_PATH, CLI_PATH } from '../status.ts'
import type { PageServer } from './page-server.ts'
import { announceHost } from './running-hosts.ts'

/** Puts the hub on the host's port, for its page and for our CLI. The libraries load with the first request. */
export function serveHub(ctx: Context, hub: Hub, onError: (error: unknown) => void): void {
  let loading: Promise<PageServer> | undefined
  const server = (): Promise<PageServer> =>
    (loading ??= import('./page-server.ts').then(({ createPageServer }) => createPageServer(hub)))

  addRoute(ctx, BASE_PATH, async (request, response) => (await server()).handle(request, response))
  addUpgradeRoute(ctx, `${BASE_PATH}/socket`, async (request, connection, head) => {
    const { sockets } = await server()
    sockets.accept(request, connection, head)
  })
  ctx.effect(() => async () => (await loading)?.sockets.close())

  const token = newSecret()
  addSelfGuardedRoute(ctx, CLI_PATH, async (request, response) => {
    if (isSameSecret(request.headers.authorization ?? '', `Bearer ${token}`)) {
      await (await server()).handle(request, response)
    } else response.writeHead(403).end('forbidden')
  })
  const announced = hostBooted(ctx)
    .then(() => announceHost(hostHome(ctx), { url: hostUrl(ctx), token }))
    .catch(onError)
  ctx.effect(() => async () => (await announced)?.())
}
