import type { Observable } from '../../base/observable.ts'
import type { Context } from '../context.ts'

export const SESSION_SERVICES = ['sessions']

const LISTING_TIMEOUT_MS = 5000

export interface Store<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): () => void
}

interface SessionList {
  /** Gone from hosts that can show several conversations. There the main view holds on to its own. */
  current?: string
  byId: Record<string, { retainedBy?: { mainView?: number } }>
}

/** Each reader names the part of the snapshot that it needs. */
export interface Binding<Snapshot = unknown> {
  session: Store<Snapshot> & { loadOlder(): Promise<void> }
}

interface Sessions {
  list: Store<SessionList>
  open?: (id: string) => void
  scope(id: string): Context | undefined
  binding(id: string): Binding | undefined
}

interface Navigation {
  openSession?: (id: string) => void
}

/** For kit/dsh only. */
export function sessionsOf(ctx: Context): Sessions {
  return ctx.get('sessions') as Sessions
}

/** The list can be long, and React asks on every render. */
const currentByList = new WeakMap<SessionList, string | undefined>()

function currentIn(list: SessionList): string | undefined {
  if (!currentByList.has(list)) {
    currentByList.set(list, list.current ?? Object.keys(list.byId).find((id) => list.byId[id]?.retainedBy?.mainView))
  }
  return currentByList.get(list)
}

/** The id of the conversation on screen. */
export function currentConversation(ctx: Context): Observable<string | undefined> {
  const { list } = sessionsOf(ctx)
  return { get: () => currentIn(list.getSnapshot()), subscribe: (listener) => list.subscribe(listener) }
}

/** For kit/dsh only. Where a host has both ways, the first also leaves a page that covers the conversation. */
export function navigationOf(ctx: Context): { name: string; open: (id: string) => void } | undefined {
  const workspace = ctx.get('uiWorkspace') as Navigation | undefined
  if (workspace?.openSession) return { name: 'uiWorkspace', open: workspace.openSession.bind(workspace) }
  const sessions = ctx.get('sessions') as Sessions | undefined
  return sessions?.open && { name: 'sessions', open: sessions.open.bind(sessions) }
}

/** Shows a conversation. One that was just made takes a moment to reach the page's list. */
export async function openConversation(ctx: Context, id: string): Promise<void> {
  const navigation = navigationOf(ctx)
  if (!navigation) throw new Error('This version of DSH gives plugins no way to open a conversation')
  const { list } = sessionsOf(ctx)
  await new Promise<void>((resolve) => {
    const finish = (): void => {
      stop()
      clearTimeout(timer)
      resolve()
    }
    const check = (): void => {
      if (id in list.getSnapshot().byId) finish()
    }
    const stop = list.subscribe(check)
    const timer = setTimeout(finish, LISTING_TIMEOUT_MS)
    check()
  })
  navigation.open(id)
}
