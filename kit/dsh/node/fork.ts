import { randomUUID } from 'node:crypto'
import { CodedError } from '../../base/errors.ts'
import type { Context } from '../context.ts'
import { loadAgent } from './agents.ts'
import type { HostAgent, HostEvent } from './host-types.ts'
import { presetOf, readLog, sessionStore, type Log } from './logs.ts'
import { noticeMessage, type Notice } from './messages.ts'
import { Models } from './models.ts'
import { permissionSetter, type SandboxedPermission } from './permissions.ts'
import { sessionApi } from './session-api.ts'
import { hostWorkspaces } from './workspaces.ts'

export interface ForkOptions {
  /** Without it, the parent's. */
  title?: string
  id?: string
  /** By message id. The fork ends before the turn of `undone`, or if that never began, with the turn of `kept`. */
  between?: { kept: string; undone: string }
  /** Turns at the end that were stopped or failed are left out. */
  isCompletedOnly?: boolean
  /** Added to the fork's history, without starting a turn. */
  note?: Notice
  /** Without it, the user's default for new conversations. */
  permission?: SandboxedPermission
}

interface Agents {
  create(options: object): Promise<{ agent: HostAgent; dispose(): Promise<void> }>
}

/**
 * Forks at the end of the last turn that has ended, with the same agent preset and an empty queue. Resolves to the new id.
 * The host's own fork would also take what was logged after that turn, such as a compaction.
 */
export async function forkConversation(ctx: Context, id: string, options: ForkOptions): Promise<string> {
  const setPermission = permissionSetter(ctx, options.permission)
  const log = await readLog(ctx, id)
  const end = endOfLastTurn(log, options)
  // Some hosts cannot open a log in which a message comes before the first system prompt.
  const hasPrompt = log.events.some(({ type, seq }) => type === 'request/header' && seq < (end?.seq ?? 0))
  if (!end || (options.note && !hasPrompt))
    throw new CodedError('no-completed-turn', 'The conversation has no completed turn to fork from')

  const { id: sessionId = `session-${randomUUID()}`, title } = options
  const { provider, model } = new Models(ctx).defaultModel()
  const seed = log.events.slice(0, end.seq + 1)
  const meta = { cwd: log.header.cwd, agentPreset: presetOf(log), parentSession: id }
  const lineage =
    log.header.isSeeded === undefined
      ? { meta: { ...meta, seedLength: seed.length } }
      : { meta: { ...meta, isSeeded: true }, inheritedEventCount: seed.length }
  const made = await (ctx.get('agents') as Agents).create({
    sessionId,
    seed,
    ...lineage,
    agentOptions: { provider, model },
  })
  try {
    const { session } = made.agent
    // A fork inherits its parent's permissions, full access included.
    setPermission(session)
    // The agent's inbox would be the usual way in, but a shutdown empties it, and the note would be lost.
    if (options.note) session.append('user/message', noticeMessage(session, options.note), { surfaceOp: 'append' })
    await sessionStore(ctx).flush(session)
  } finally {
    // An agent that we made would end with our plugin. The host loads the fork again as its own, with its preset.
    await made.dispose()
  }
  await loadAgent(ctx, sessionId)
  await hostWorkspaces(ctx)
    .find(({ sessionIds }) => sessionIds.includes(id))
    ?.attachSession(sessionId)
  // If the host refuses the title, the fork keeps its parent's. It exists by now, so this is no failure.
  if (title)
    await sessionApi(ctx)
      .rename(sessionId, title)
      .catch(() => undefined)
  return sessionId
}

function endOfLastTurn({ events }: Log, { between, isCompletedOnly }: ForkOptions): HostEvent | undefined {
  const ends = events.filter((event) => event.type === 'turn/end')
  if (!between) {
    return ends.findLast(({ data }) => !isCompletedOnly || ['completed', 'max-tokens'].includes(data.reason.kind))
  }
  const [kept, undone] = [between.kept, between.undone].map((id) =>
    events.findLast(({ type, data }) => type === 'user/message' && data.id === id),
  )
  return (
    kept &&
    (undone ? ends.findLast(({ seq }) => seq > kept.seq && seq < undone.seq) : ends.find(({ seq }) => seq > kept.seq))
  )
}
