import type { Observable } from '../../base/observable.ts'
import type { Context } from '../context.ts'

export const SESSION_SERVICES = ['sessions']

const LISTING_TIMEOUT_MS = 5000

interface Store<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): () => void
}

export interface ChatNode {
  data: { seq?: number; turn?: number; step?: number; root?: { callId: string } }
}

export interface ClientSession extends Store<{
  hasMore: boolean
  chat: { nodes: { get(key: string): ChatNode | undefined } }
}> {
  loadOlder(): Promise<void>
}

interface Sessions {
  list: Store<{ current?: string; byId: Record<string, unknown> }>
  open(id: string): void
  scope(id: string): Context | undefined
  binding(id: string): { session: ClientSession } | undefined
}

/** For kit/dsh only. */
export function sessionsOf(ctx: Context): Sessions {
  return ctx.get('sessions') as Sessions
}

/** The id of the conversation on screen. */
export function currentConversation(ctx: Context): Observable<string | undefined> {
  const { list } = sessionsOf(ctx)
  return { get: () => list.getSnapshot().current, subscribe: (listener) => list.subscribe(listener) }
}

/** Shows a conversation. One that was just made takes a moment to reach the page's list. */
export async function openConversation(ctx: Context, id: string): Promise<void> {
  const sessions = sessionsOf(ctx)
  await new Promise<void>((resolve) => {
    const finish = (): void => {
      stop()
      clearTimeout(timer)
      resolve()
    }
    const check = (): void => {
      if (id in sessions.list.getSnapshot().byId) finish()
    }
    const stop = sessions.list.subscribe(check)
    const timer = setTimeout(finish, LISTING_TIMEOUT_MS)
    check()
  })
  sessions.open(id)
}
