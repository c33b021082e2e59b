import type { ButtonHTMLAttributes, ReactElement } from 'react'
import './controls.css'

export function TextButton(button: ButtonHTMLAttributes<HTMLButtonElement>): ReactElement {
  return <button type="button" className="sk-text-button" {...button} />
}
