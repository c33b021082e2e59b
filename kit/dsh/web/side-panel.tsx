// A panel beside the conversation: a tab in the host's right sidebar, or our own drawer where it has none.
import { useEffect, useRef, type KeyboardEvent, type ReactElement, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { Cell, type Observable } from '../../base/observable.ts'
import { belongsToInputMethod } from '../../ui/keys.ts'
import { useObservable } from '../../ui/use-observable.ts'
import { logError, type Context } from '../context.ts'
import { Drawer, type DrawerSize } from './Drawer.tsx'
import { currentConversation } from './sessions.ts'
import { addSidebarTab, type SidebarTab } from './sidebar-tab.tsx'
import './side-panel.css'

export interface SidePanel {
  tab: SidebarTab
  conversationId: Observable<string | undefined>
  /** The host would not open the tab, so the drawer stands in until the panel is hidden. */
  isRefused: Cell<boolean>
}

interface SidePanelOptions extends DrawerSize {
  label: string
  /** Whether there is something to show for the conversation on screen, and it is not hidden. Read at any time. */
  isShown: () => boolean
  /** The user has brought the panel back or put it away with the host's own controls. */
  onToggle: (isShown: boolean) => void
  onEscape: () => void
}

export function addSidePanel(ctx: Context, name: string, title: () => string): SidePanel {
  return { tab: addSidebarTab(ctx, name, title), conversationId: currentConversation(ctx), isRefused: new Cell(false) }
}

/** Whether a panel is shown, and lies over the conversation. */
export function panelCoversConversation(): boolean {
  return document.querySelector('.sk-side-panel[data-covers="true"]') !== null
}

/**
 * Returns what places the content, which may have to wait for its tab.
 * Use it in an overlay that stays mounted, and renders whenever `isShown` changes.
 */
export function useSidePanel(panel: SidePanel, options: SidePanelOptions): (content: ReactNode) => ReactElement | null {
  const { label, onEscape } = options
  useObservable(panel.conversationId)
  useObservable(panel.tab.seat)
  const isTab = useTabInStep(panel, options)
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && !belongsToInputMethod(event.nativeEvent)) onEscape()
  }
  return function place(children) {
    const aside = { 'aria-label': label, onKeyDown, children }
    if (!isTab) return <Drawer {...aside} size={options} />
    const seat = seatOnScreen(panel)
    if (!seat) return null
    return createPortal(<aside {...aside} className="sk-side-panel" data-covers={seat.covers} />, seat.element)
  }
}

function seatOnScreen({ tab, conversationId }: SidePanel): ReturnType<SidebarTab['seat']['get']> {
  const seat = tab.seat.get()
  return seat?.conversationId === conversationId.get() ? seat : undefined
}

/** Whichever of the tab and `isShown` has changed, the other follows. Returns whether the panel is a tab. */
function useTabInStep(panel: SidePanel, { isShown, onToggle }: SidePanelOptions): boolean {
  const open = useObservable(panel.tab.opener)
  const wasSeated = useRef(false)
  const isTab = !useObservable(panel.isRefused) && open !== undefined

  useEffect(() => {
    if (!isShown()) panel.isRefused.set(false)
    if (!isTab) return
    const seat = seatOnScreen(panel)
    if (wasSeated.current !== (seat !== undefined)) {
      wasSeated.current = seat !== undefined
      onToggle(wasSeated.current)
    }
    if (!isShown()) return seat?.close()
    if (seat) return
    try {
      open()
    } catch (error) {
      logError('side panel', error)
      panel.isRefused.set(true)
    }
  })
  return isTab
}
