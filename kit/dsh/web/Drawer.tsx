import { useLayoutEffect, useSyncExternalStore, type ComponentProps, type ReactElement } from 'react'
import { Resizer } from '../../ui/Resizer.tsx'

const MIN_WIDTH = 320
const MIN_CONVERSATION_WIDTH = 420
/** The host folds its left sidebar into a rail on windows narrower than this. */
const SIDEBAR_BREAKPOINT = 1024
const SIDEBAR_WIDTH = { open: 280, folded: 56 }

export interface DrawerSize {
  resizeLabel: string
  /** What the user wants. The window may allow less. */
  width: number
  onResize: (width: number) => void
}

/** A panel at the right edge that pushes the host's columns aside, or lies over them in a narrow window. */
export function Drawer({ size, children, ...aside }: ComponentProps<'aside'> & { size: DrawerSize }): ReactElement {
  const windowWidth = useSyncExternalStore(onWindowResize, () => innerWidth)
  const covers = roomForPanel(windowWidth) < MIN_WIDTH
  const maxWidth = covers ? windowWidth : roomForPanel(windowWidth)
  const width = Math.min(size.width, maxWidth)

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

  return (
    <aside {...aside} className="sk-side-panel sk-side-drawer" data-covers={covers} style={{ width }}>
      <Resizer label={size.resizeLabel} width={width} min={MIN_WIDTH} max={maxWidth} onResize={size.onResize} />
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
