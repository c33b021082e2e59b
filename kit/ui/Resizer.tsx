import type { KeyboardEvent, PointerEvent, ReactElement } from 'react'
import './controls.css'

const KEY_STEPS: Record<string, number> = { ArrowLeft: 24, ArrowRight: -24 }

interface ResizerProps {
  label: string
  width: number
  min: number
  max: number
  onResize: (width: number) => void
}

/** The left edge of a panel at the right of the window. It moves by dragging and by the arrow keys. */
export function Resizer({ label, width, min, max, onResize }: ResizerProps): ReactElement {
  const resize = (wanted: number): void => onResize(Math.round(Math.max(min, Math.min(max, wanted))))
  const onPointerDown = (event: PointerEvent): void => {
    event.preventDefault()
    event.currentTarget.setPointerCapture(event.pointerId)
  }
  const onPointerMove = (event: PointerEvent): void => {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) resize(innerWidth - event.clientX)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key]
    if (step) resize(width + step)
  }
  return (
    <div
      className="sk-resizer"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={min}
      aria-valuemax={max}
      {...{ onPointerDown, onPointerMove, onKeyDown }}
    />
  )
}
