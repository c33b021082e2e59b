// The host's own way to list, make and load conversations, as its page does. For kit/dsh only.
import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import type { HostAgent, HostCallConfig } from './host-types.ts'

/** We provide it on top of whichever of the two the host has, so that a plugin can wait for one name. */
export const SESSION_API_SERVICE = 'sidekickSessionApi'

export interface HostListing {
  sessionId: string
  updatedAt: number
  blank: boolean
  cwd?: string
  origin?: string
  projections?: { values: { title?: string | null } }
}

export interface NewSession {
  sessionId: string
  workspaceId?: string
  cwd?: string
  agentPreset?: string
}

/** Each throws `not-found` for a conversation or workspace that does not exist. */
export interface SessionApi {
  list(): Promise<HostListing[]>
  create(session: NewSession): Promise<unknown>
  /** With the conversation's own preset, and as the host's own, so that it outlives our plugin. */
  load(sessionId: string): Promise<unknown>
  rename(sessionId: string, title: string): Promise<unknown>
  nextModel(agent: HostAgent): Promise<HostCallConfig>
  /** Some hosts hold on to a pick of their page until a request has used it, and tell the model of it at each step. */
  replaceWaitingPick?(agent: HostAgent, model: HostCallConfig): Promise<void>
}

export function sessionApi(ctx: Context): SessionApi {
  const api = ctx.get(SESSION_API_SERVICE) as SessionApi | undefined
  if (!api) throw new CodedError('unsupported', 'This profile of the host has no session API')
  return api
}

export function sessionApiError({ code = '', message }: { code?: string; message: string }): CodedError {
  return new CodedError(code.endsWith('not-found') ? 'not-found' : 'host-error', message)
}
