import { X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Dialog } from './Dialog.tsx'
import { IconButton } from './IconButton.tsx'
import { useTexts } from './locale.ts'
import { uiMessages } from './messages.ts'
import './titled-dialog.css'

interface TitledDialogProps {
  title: string
  className?: string
  onClose: () => void
  children: ReactNode
}

/** A dialog in the middle of the host's page. */
export function TitledDialog({ title, className = '', onClose, children }: TitledDialogProps): ReactElement {
  const { close } = useTexts(uiMessages)
  return (
    <Dialog label={title} className={`sk-dialog ${className}`} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label={close} onClick={onClose} />
      </header>
      {children}
    </Dialog>
  )
}
