import type { LucideIcon } from 'lucide-react'
import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react'
import { indexAfterKey } from './keys.ts'
import './controls.css'

const WINDOW_MARGIN = 8

export interface MenuItem {
  icon: LucideIcon
  label: string
  shortcut?: string
  run: () => void
}

interface MenuProps {
  label: string
  at: { x: number; y: number }
  items: MenuItem[]
  onClose: () => void
}

/** A context menu. It takes the keyboard and leaves the page's selection as it is. */
export function Menu({ label, at, items, onClose }: MenuProps): ReactElement {
  const menu = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const element = menu.current
    if (!element) return
    const fit = (wanted: number, size: number, room: number): string =>
      `${Math.max(WINDOW_MARGIN, Math.min(wanted, room - size - WINDOW_MARGIN))}px`
    element.style.left = fit(at.x, element.offsetWidth, innerWidth)
    element.style.top = fit(at.y, element.offsetHeight, innerHeight)
    const focusedBefore = document.activeElement
    element.focus({ preventScroll: true })
    return () => {
      const hasFocus = element.contains(document.activeElement)
      if (hasFocus && focusedBefore instanceof HTMLElement) focusedBefore.focus({ preventScroll: true })
    }
  }, [at])

  useEffect(() => {
    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    const closeIfOutside = ({ target }: Event): void => {
      if (!(target instanceof Node && menu.current?.contains(target))) onClose()
    }
    // Not `scroll`: a reply that is streaming scrolls the page by itself.
    for (const type of ['pointerdown', 'wheel', 'resize']) addEventListener(type, closeIfOutside, options)
    addEventListener('blur', onClose, { signal: listening.signal })
    return () => listening.abort()
  }, [onClose])

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const buttons = [...event.currentTarget.querySelectorAll('button')]
    const current = buttons.findIndex((button) => button === document.activeElement)
    const next = indexAfterKey(event.key, current, buttons.length, 'column')
    if (next !== undefined) buttons[next]?.focus()
    else if (event.key === 'Escape' || event.key === 'Tab') onClose()
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    <div
      ref={menu}
      className="sk-menu"
      role="menu"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {items.map(({ icon: Icon, label: itemLabel, shortcut, run }) => (
        <button
          key={itemLabel}
          type="button"
          role="menuitem"
          tabIndex={-1}
          onClick={() => {
            onClose()
            run()
          }}
        >
          <Icon size={16} aria-hidden />
          <span>{itemLabel}</span>
          {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
        </button>
      ))}
    </div>
  )
}
