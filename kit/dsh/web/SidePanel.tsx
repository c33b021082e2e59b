import { useLayoutEffect, useSyncExternalStore, type KeyboardEvent, type ReactElement, type ReactNode } from 'react'
import { belongsToInputMethod } from '../../ui/keys.ts'
import { Resizer } from '../../ui/Resizer.tsx'
import './side-panel.css'

const MIN_WIDTH = 320
const MIN_CONVERSATION_WIDTH = 420
/** The host folds its left sidebar into a rail on windows narrower than this. */
const SIDEBAR_BREAKPOINT = 1024
const SIDEBAR_WIDTH = { open: 280, folded: 56 }

interface SidePanelProps {
  label: string
  resizeLabel: string
  /** What the user wants. The window may allow less. */
  width: number
  onResize: (width: number) => void
  onEscape: () => void
  children: ReactNode
}

/** Whether the window is too narrow for both, so that the panel lies over the conversation. */
export function panelCoversConversation(): boolean {
  return roomForPanel(innerWidth) < MIN_WIDTH
}

/** A panel at the right edge that pushes the host's columns aside. Render it in an overlay. */
export function SidePanel({
  label,
  resizeLabel,
  onResize,
  onEscape,
  children,
  ...props
}: SidePanelProps): ReactElement {
  const windowWidth = useSyncExternalStore(onWindowResize, () => innerWidth)
  const covers = panelCoversConversation()
  const maxWidth = covers ? windowWidth : roomForPanel(windowWidth)
  const width = Math.min(props.width, maxWidth)

  useLayoutEffect(() => {
    const frame = document.querySelector('[data-shell-overlay]')?.parentElement
    if (!frame || covers) return
    frame.style.setProperty('--sk-panel-width', `${width}px`)
    frame.toggleAttribute('data-sk-pushed', true)
    return () => {
      frame.style.removeProperty('--sk-panel-width')
      frame.toggleAttribute('data-sk-pushed', false)
    }
  }, [covers, width])

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && !belongsToInputMethod(event.nativeEvent)) onEscape()
  }
  return (
    <aside className="sk-side-panel" aria-label={label} data-covers={covers} style={{ width }} onKeyDown={onKeyDown}>
      <Resizer label={resizeLabel} width={width} min={MIN_WIDTH} max={maxWidth} onResize={onResize} />
      {children}
    </aside>
  )
}

function roomForPanel(windowWidth: number): number {
  return windowWidth - MIN_CONVERSATION_WIDTH - SIDEBAR_WIDTH[windowWidth < SIDEBAR_BREAKPOINT ? 'folded' : 'open']
}

function onWindowResize(listener: () => void): () => void {
  addEventListener('resize', listener)
  return () => removeEventListener('resize', listener)
}
