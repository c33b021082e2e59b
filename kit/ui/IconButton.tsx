import type { LucideIcon } from 'lucide-react'
import type { ButtonHTMLAttributes, ReactElement } from 'react'
import './controls.css'

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: LucideIcon
  /** Its name for screen readers, and its tooltip. */
  label: string
  size?: number
}

export function IconButton({ icon: Icon, label, size = 16, className = '', ...button }: IconButtonProps): ReactElement {
  return (
    <button type="button" className={`sk-icon-button ${className}`} aria-label={label} title={label} {...button}>
      <Icon size={size} aria-hidden />
    </button>
  )
}
