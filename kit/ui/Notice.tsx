import type { ReactElement, ReactNode } from 'react'
import './controls.css'

interface NoticeProps {
  tone: 'info' | 'warning' | 'error'
  action?: { label: string; run: () => void }
  children: ReactNode
}

export function Notice({ tone, action, children }: NoticeProps): ReactElement {
  return (
    <div className="sk-notice" data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      <span>{children}</span>
      {action && (
        <button type="button" onClick={action.run}>
          {action.label}
        </button>
      )}
    </div>
  )
}
