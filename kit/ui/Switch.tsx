import type { ReactElement } from 'react'
import './controls.css'

interface SwitchProps {
  label: string
  on: boolean
  onChange: (on: boolean) => void
}

export function Switch({ label, on, onChange }: SwitchProps): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      className="sk-switch"
      aria-label={label}
      aria-checked={on}
      onClick={() => onChange(!on)}
    />
  )
}
