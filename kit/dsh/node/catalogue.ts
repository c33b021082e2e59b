import { Cell } from '../../base/observable.ts'
import type { TurnOutcome } from '../../chat/events.ts'
import type { Context } from '../context.ts'
import { leadOf } from '../member-id.ts'
import { agentOf, listAgents } from './agents.ts'
import { outcomeOf } from './chat-events.ts'
import type { HostAgent, HostSession } from './host-types.ts'
import { eventsOf, lastEvent, onLogEvent, sessionStore } from './logs.ts'
import { sessionApi } from './session-api.ts'
import { archivedConversations, hostWorkspaces, onWorkspacesChange } from './workspaces.ts'

/** Another host on the same home can add conversations without our hearing of it. */
const RESCAN_AFTER_MS = 60_000

export interface ConversationEntry {
  id: string
  /** Empty where the host knows none. */
  title: string
  updatedAt: number
}

/** Calls `listener` when a conversation of the user's has no more turns to run. */
export function onConversationIdle(ctx: Context, listener: (id: string, outcome: TurnOutcome) => void): void {
  ctx.on('agent/status', ({ agent: { id, session, status } }: { agent: HostAgent }) => {
    const end =
      status === 'idle' && session.header.origin !== 'subagent' && !leadOf(id) && lastEvent(session, 'turn/end')
    if (end) listener(id, outcomeOf(end))
  })
}

/**
 * The conversations that the host's sidebar lists. The host reads every log's header for each listing, which takes
 * most of a second for a thousand, so this keeps the last listing and follows events from there.
 */
export class Catalogue {
  /** Goes up whenever a listing would differ. */
  readonly revision = new Cell(0)
  readonly running: Cell<string[]>
  readonly #ctx: Context
  readonly #onError: (error: unknown) => void
  #entries = new Map<string, ConversationEntry>()
  #firstScan: Promise<void> | undefined
  #scannedAt = 0

  constructor(ctx: Context, onError: (error: unknown) => void) {
    this.#ctx = ctx
    this.#onError = onError
    const runningIds = (): string[] => listAgents(ctx).flatMap(({ id, status }) => (status === 'running' ? [id] : []))
    this.running = new Cell(runningIds())
    for (const event of ['agent/status', 'agent/disposed']) ctx.on(event, () => this.running.set(runningIds()))
    onWorkspacesChange(ctx, () => this.#changed())
    ctx.on('session/created', (session: HostSession) => {
      if (!this.#entries.has(session.id) && lastEvent(session, 'turn/start')) this.#note(session, {})
    })
    onLogEvent(ctx, (session, { type, data, time }) => {
      if (type === 'session/title') this.#note(session, { title: data.title })
      if (type === 'user/message' && data.source.kind === 'user') this.#note(session, { updatedAt: time })
    })
  }

  /** By workspace id, or by '' for those in none, each newest first. */
  async byWorkspace(): Promise<Map<string, ConversationEntry[]>> {
    await this.prepare()
    if (Date.now() - this.#scannedAt > RESCAN_AFTER_MS) this.#scan().catch(this.#onError)
    const workspaces = hostWorkspaces(this.#ctx)
    const homes = new Map(
      workspaces.flatMap(({ id, sessionIds }) => sessionIds.map((session) => [session, id] as const)),
    )
    const archived = new Set(archivedConversations(this.#ctx))
    const groups = new Map([...workspaces.map(({ id }) => id), ''].map((id) => [id, [] as ConversationEntry[]]))
    for (const entry of [...this.#entries.values()].sort((a, b) => b.updatedAt - a.updatedAt)) {
      if (!archived.has(entry.id)) groups.get(homes.get(entry.id) ?? '')?.push(entry)
    }
    return groups
  }

  /** Makes the first listing now, so that nobody waits for it later. */
  prepare(): Promise<void> {
    return (this.#firstScan ??= this.#scan().catch((error: unknown) => {
      this.#firstScan = undefined
      throw error
    }))
  }

  /** Of a loaded conversation. A subagent goes by the conversation that it works for. */
  titleOf(id: string): string {
    const session = sessionStore(this.#ctx).get(id)
    if (!session) return this.#entries.get(id)?.title ?? ''
    const { origin, parentSession } = session.header
    return origin === 'subagent' && parentSession
      ? this.titleOf(parentSession)
      : (lastEvent(session, 'session/title')?.data.title ?? '')
  }

  async #scan(): Promise<void> {
    this.#scannedAt = Date.now()
    const before = new Map(this.#entries)
    const listed = (await listAll(this.#ctx)).map(({ id, updatedAt, title }) => {
      return { id, updatedAt, title: title || (before.get(id)?.title ?? '') }
    })
    const heardMeanwhile = [...this.#entries.values()].filter((entry) => before.get(entry.id) !== entry)
    this.#entries = new Map([...listed, ...heardMeanwhile].map((entry) => [entry.id, entry]))
    this.#changed()
  }

  #note(session: HostSession, changes: Partial<ConversationEntry>): void {
    const { id, header } = session
    if (header.origin) return
    const known = this.#entries.get(id) ?? entryOf(session)
    this.#entries.set(id, { ...known, ...changes })
    this.#changed()
  }

  #changed(): void {
    this.revision.set(this.revision.get() + 1)
  }
}

/** Of a loaded conversation. */
export function titleOf(ctx: Context, id: string): string {
  return entryOf(agentOf(ctx, id).session).title
}

/** Those that work in one folder, newest first. For a single look; a list that stays on screen takes a `Catalogue`. */
export async function listConversations(ctx: Context, workspace: string | undefined): Promise<ConversationEntry[]> {
  const archived = archivedConversations(ctx)
  const inWorkspace = (await listAll(ctx)).filter(({ id, cwd }) => cwd === workspace && !archived.includes(id))
  return inWorkspace.sort((a, b) => b.updatedAt - a.updatedAt)
}

async function listAll(ctx: Context): Promise<(ConversationEntry & { cwd?: string })[]> {
  return (await sessionApi(ctx).list())
    .filter(({ blank, origin }) => !blank && !origin)
    .map(({ sessionId: id, updatedAt, cwd, projections }) => ({
      id,
      updatedAt,
      cwd,
      title: projections?.values.title ?? '',
    }))
}

function entryOf(session: HostSession): ConversationEntry {
  const lastPrompt = eventsOf(session).findLast(
    ({ type, data }) => type === 'user/message' && data.source.kind === 'user',
  )
  const title = lastEvent(session, 'session/title')?.data.title ?? ''
  return { id: session.id, title, updatedAt: Math.max(session.header.createdAt, lastPrompt?.time ?? 0) }
}
