// Sessions on a host that has `apiProxy`, whose calls take and give the envelopes of its wire.
import { nanoid } from 'nanoid'
import type { Context } from '../../context.ts'
import type { HostCallConfig } from '../host-types.ts'
import { sessionApiError, type HostListing, type SessionApi } from '../session-api.ts'

interface Results {
  list: { items: HostListing[] }
  create: unknown
  rename: unknown
  models: { current: HostCallConfig }
}

type ProxiedSessions = {
  [Method in keyof Results]: (request: { rpcId: string; payload: object }) => Promise<{
    result: { ok: true; value: Results[Method] } | { ok: false; error: { code: string; message: string } }
  }>
}

export function proxiedSessionApi(ctx: Context): SessionApi {
  const { sessions } = ctx.get('apiProxy') as { sessions: ProxiedSessions }
  const call = async <Method extends keyof Results>(method: Method, payload: object): Promise<Results[Method]> => {
    const { result } = await sessions[method]({ rpcId: nanoid(), payload })
    if (result.ok) return result.value
    throw sessionApiError(result.error)
  }
  return {
    list: async () => (await call('list', {})).items,
    create: (session) => call('create', session),
    // There is no call that only loads. This one does, and changes nothing.
    load: (sessionId) => call('models', { sessionId }),
    rename: (sessionId, title) => call('rename', { sessionId, title }),
    nextModel: async ({ id }) => (await call('models', { sessionId: id })).current,
  }
}
