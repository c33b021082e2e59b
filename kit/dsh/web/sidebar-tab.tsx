// A kind of tab in the right sidebar of newer hosts. Its body is an empty element, for a portal.
import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { Cell, type Observable } from '../../base/observable.ts'
import { mountChild, type Context } from '../context.ts'
import { addToSlot } from './slots.tsx'

export const SIDEBAR_SERVICES = ['sidebarRight', 'sidebarRightTabs']

/** A tab that the user can see. */
interface Seat {
  conversationId: string
  element: HTMLElement
  /** The sidebar fills the window. */
  covers: boolean
  close: () => void
}

export interface SidebarTab {
  /** Undefined while the host has no sidebar. It throws while no conversation is on screen. */
  opener: Observable<(() => void) | undefined>
  seat: Observable<Seat | undefined>
}

interface TabActions {
  close(): void
}

interface BodyProps {
  sessionId: string
  useTabInfo: () => {
    sidebar: { fullscreen: boolean }
    tab: { visible: boolean; signal: AbortSignal; actions: TabActions }
  }
}

export function addSidebarTab(ctx: Context, name: string, title: () => string): SidebarTab {
  const kind = `sidekick-${name}`
  const opener = new Cell<(() => void) | undefined>(undefined)
  const seat = new Cell<Seat | undefined>(undefined)
  const openTabs = new Set<TabActions>()

  function Body({ sessionId, useTabInfo }: BodyProps): ReactElement {
    const { sidebar, tab } = useTabInfo()
    const { visible, signal, actions } = tab
    const body = useRef<HTMLDivElement>(null)
    useLayoutEffect(() => {
      openTabs.add(actions)
      signal.addEventListener('abort', () => openTabs.delete(actions))
    }, [actions, signal])
    useLayoutEffect(() => {
      const element = body.current
      if (!visible || !element) return
      // A split sidebar can hold the tab twice, and the content is in one place.
      if (seat.get()?.conversationId === sessionId) seat.get()?.close()
      seat.set({ conversationId: sessionId, element, covers: sidebar.fullscreen, close: () => actions.close() })
      return () => {
        if (seat.get()?.element === element) seat.set(undefined)
      }
    }, [actions, sessionId, sidebar.fullscreen, visible])
    return <div ref={body} className="sk-sidebar-tab" />
  }

  const start = (child: Context): void => {
    const tabs = child.get('sidebarRightTabs') as { register(definition: object): () => void }
    const sidebar = child.get('sidebarRight') as { openTab(kind: string): void }
    child.effect(() => tabs.register({ id: kind, kind, title }))
    addToSlot(child, { name: 'sidebar.right.pane.tab', key: kind }, Body)
    child.effect(() => {
      opener.set(() => sidebar.openTab(kind))
      return () => {
        opener.set(undefined)
        // The host would keep each as a tab that says it is unavailable.
        for (const actions of [...openTabs]) actions.close()
      }
    })
  }
  mountChild(ctx, { name: kind, needs: SIDEBAR_SERVICES, start })
  return { opener, seat }
}
