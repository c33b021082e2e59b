import { X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Dialog } from '../../../kit/ui/Dialog.tsx'
import { IconButton } from '../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { uiMessages } from '../../../kit/ui/messages.ts'
import { useBackGesture } from '../../../kit/ui/navigation.ts'
import './sheet.css'

interface SheetProps {
  label: string
  /** Shown in place of the label. */
  heading?: ReactNode
  place?: 'bottom' | 'left' | 'full'
  onClose: () => void
  children: ReactNode
}

/** A layer over the conversation, which the back gesture closes. */
export function Sheet({ label, heading, place = 'bottom', onClose, children }: SheetProps): ReactElement {
  const t = useTexts(uiMessages)
  useBackGesture(onClose)
  return (
    <Dialog className={`sk-sheet sk-sheet-${place}`} label={label} onClose={onClose}>
      <header>
        {heading ?? <h2>{label}</h2>}
        <IconButton icon={X} size={20} label={t.close} onClick={onClose} />
      </header>
      <div className="sk-sheet-body">{children}</div>
    </Dialog>
  )
}
