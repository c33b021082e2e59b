import { nanoid } from 'nanoid'
import { CodedError } from '../../base/errors.ts'
import { oneLine } from '../../base/text.ts'
import type { Context } from '../context.ts'
import type { HostMessage, HostSession, HostSessionStore } from './host-types.ts'
import { callSessionApi } from './session-api.ts'

/** The host's limit for the line that stands for a folded message. */
const SUMMARY_LENGTH = 120

export interface ForkOptions {
  title: string
  /** Added to the fork's history, without starting a turn. `source` is the name that the host shows for it. */
  note: { source: string; summary: string; text: string }
}

interface PermissionPresets {
  defaultPreset: string
  set(session: HostSession, preset: string): void
}

/** Forks at the last completed turn, at the user's default permissions. Returns the new conversation's id. */
export async function forkConversation(ctx: Context, id: string, { title, note }: ForkOptions): Promise<string> {
  const permissions = ctx.get('permissionPresets') as PermissionPresets | undefined
  if (!permissions) throw new CodedError('unsupported', 'This host has no permission presets to give a fork')

  const { sessionId } = await callSessionApi(ctx, 'fork', { sessionId: id })
  const sessions = ctx.get('sessions') as HostSessionStore
  const fork = sessions.get(sessionId)
  if (!fork) throw new CodedError('conversation-unreadable', 'The host did not load the fork')
  // A fork inherits its parent's permissions, full access included.
  permissions.set(fork, permissions.defaultPreset)
  // The agent's inbox would be the usual way in, but a shutdown empties it, and the note would be lost.
  fork.append('user/message', noteMessage(note), { surfaceOp: 'append' })
  // If the host refuses the title, the fork keeps its parent's. It exists by now, so this is no failure.
  await callSessionApi(ctx, 'rename', { sessionId, title }).catch(() => undefined)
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
