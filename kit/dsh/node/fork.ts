import { nanoid } from 'nanoid'
import { CodedError } from '../../base/errors.ts'
import { oneLine } from '../../base/text.ts'
import type { Context } from '../context.ts'
import type { HostMessage, HostSession, HostSessionStore } from './host-types.ts'

/** The host's limit for the line that stands for a folded message. */
const SUMMARY_LENGTH = 120

export interface ForkOptions {
  title: string
  /** Added to the fork's history, without starting a turn. `source` is the name that the host shows for it. */
  note: { source: string; summary: string; text: string }
}

type RpcResult<T> = { ok: true; value: T } | { ok: false; error: { code: string; message: string } }
type Rpc<T> = (request: { rpcId: string; payload: object }) => Promise<{ result: RpcResult<T> }>

interface SessionApi {
  fork: Rpc<{ sessionId: string }>
  rename: Rpc<unknown>
}

interface PermissionPresets {
  defaultPreset: string
  set(session: HostSession, preset: string): void
}

/** Forks at the last completed turn, at the user's default permissions. Returns the new conversation's id. */
export async function forkConversation(ctx: Context, id: string, { title, note }: ForkOptions): Promise<string> {
  const api = (ctx.get('apiProxy') as { sessions: SessionApi } | undefined)?.sessions
  const permissions = ctx.get('permissionPresets') as PermissionPresets | undefined
  if (!api || !permissions) throw new CodedError('unsupported', 'This host offers no way to fork a conversation')

  const { sessionId } = valueOf(await api.fork({ rpcId: nanoid(), payload: { sessionId: id } }))
  const sessions = ctx.get('sessions') as HostSessionStore
  const fork = sessions.get(sessionId)
  if (!fork) throw new CodedError('conversation-unreadable', 'The host did not load the fork')
  // A fork inherits its parent's permissions, full access included.
  permissions.set(fork, permissions.defaultPreset)
  // The agent's inbox would be the usual way in, but a shutdown empties it, and the note would be lost.
  fork.append('user/message', noteMessage(note), { surfaceOp: 'append' })
  valueOf(await api.rename({ rpcId: nanoid(), payload: { sessionId, title } }))
  await sessions.flush(fork)
  return sessionId
}

function noteMessage({ source, summary, text }: ForkOptions['note']): HostMessage {
  return {
    id: nanoid(),
    role: 'user',
    content: [{ type: 'text', text }],
    source: { kind: source, form: 'notice', summary: oneLine(summary, SUMMARY_LENGTH) },
  }
}

function valueOf<T>({ result }: { result: RpcResult<T> }): T {
  if (result.ok) return result.value
  const { code, message } = result.error
  throw new CodedError(code === 'fork-unavailable' ? 'no-completed-turn' : 'host-error', message)
}
