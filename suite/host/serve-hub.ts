import type { Hub } from '../../kit/chat/link/node/hub.ts'
import type { Context } from '../../kit/dsh/context.ts'
import { addRoute, addUpgradeRoute } from '../../kit/dsh/node/routes.ts'
import { BASE_PATH } from '../status.ts'
import type { PageServer } from './page-server.ts'

/** Puts the hub on the host's port. The libraries behind it load with the first request, not at boot. */
export function serveHub(ctx: Context, hub: Hub, onBug: (error: unknown) => void): void {
  let loading: Promise<PageServer> | undefined
  const server = (): Promise<PageServer> =>
    (loading ??= import('./page-server.ts').then(({ createPageServer }) => createPageServer(hub, onBug)))

  addRoute(ctx, BASE_PATH, async (request, response) => (await server()).handle(request, response))
  addUpgradeRoute(ctx, `${BASE_PATH}/socket`, async (request, connection, head) => {
    const { sockets } = await server()
    sockets.accept(request, connection, head)
  })
  ctx.effect(() => async () => (await loading)?.sockets.close())
}
