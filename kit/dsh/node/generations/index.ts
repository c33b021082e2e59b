// Where generations of the host have different services for one job, this offers each under one name of ours.
import { mountChild, type Context } from '../../context.ts'
import { REQUESTS_SERVICE } from '../requests.ts'
import { SESSION_API_SERVICE } from '../session-api.ts'
import { keepUnloggedChunks } from '../streams.ts'
import { proxiedSessionApi } from './api-proxy.ts'
import { hookedRequests } from './hooked-requests.ts'
import { controlledSessionApi } from './session-controller.ts'
import { streamedRequests } from './streamed-requests.ts'

const GENERATIONS = [
  { service: 'apiProxy', sessions: proxiedSessionApi, requests: streamedRequests },
  { service: 'sessionController', sessions: controlledSessionApi, requests: hookedRequests },
]

/** Must run before anything else in kit/dsh is used. */
export function adaptToHost(root: Context): void {
  keepUnloggedChunks(root)
  for (const { service, sessions, requests } of GENERATIONS) {
    const start = (ctx: Context): void => {
      ctx.provide(SESSION_API_SERVICE, sessions(ctx))
      ctx.provide(REQUESTS_SERVICE, requests(ctx))
    }
    mountChild(root, { name: 'sidekick', needs: [service], start })
  }
}
