import type { LucideIcon } from 'lucide-react'
import type { ButtonHTMLAttributes, ReactElement } from 'react'
import './controls.css'

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  tone?: 'primary' | 'danger'
  icon?: LucideIcon
}

export function Button({ tone, icon: Icon, children, ...button }: ButtonProps): ReactElement {
  return (
    <button type="button" className="sk-button" data-tone={tone} {...button}>
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  )
}
