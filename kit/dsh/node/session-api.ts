import { nanoid } from 'nanoid'
import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'

export interface HostListing {
  sessionId: string
  updatedAt: number
  blank: boolean
  cwd?: string
  origin?: 'subagent'
  projections?: { values: { title?: string | null } }
}

interface Results {
  list: { items: HostListing[] }
  create: unknown
  attachment: { attachment: { mediaType: string }; data: string }
  rename: unknown
  models: { current: { provider: string; model: string; reasoningEffort?: string } }
}

type SessionApi = {
  [Method in keyof Results]: (request: { rpcId: string; payload: object }) => Promise<{
    result: { ok: true; value: Results[Method] } | { ok: false; error: { code: string; message: string } }
  }>
}

const OUR_CODES = new Map([
  ['session-not-found', 'not-found'],
  ['workspace-not-found', 'not-found'],
  ['attachment-error', 'not-found'],
])

/** Calls, in process, the session API that the host's own page uses. For kit/dsh only. */
export async function callSessionApi<Method extends keyof Results>(
  ctx: Context,
  method: Method,
  payload: object,
): Promise<Results[Method]> {
  const api = (ctx.get('apiProxy') as { sessions: SessionApi } | undefined)?.sessions
  if (!api) throw new CodedError('unsupported', `This host has no session API to ${method} with`)
  const { result } = await api[method]({ rpcId: nanoid(), payload })
  if (result.ok) return result.value
  const { code, message } = result.error
  throw new CodedError(OUR_CODES.get(code) ?? 'host-error', message)
}
