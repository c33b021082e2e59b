import { ArrowUp, Square } from 'lucide-react'
import { type KeyboardEvent, type ReactElement, type ReactNode, type RefObject } from 'react'
import { IconButton } from '../../ui/IconButton.tsx'
import { belongsToInputMethod } from '../../ui/keys.ts'
import { useTexts } from '../../ui/locale.ts'
import { onSingleClick } from '../../ui/single-click.ts'
import { chatMessages } from './messages.ts'
import './chat.css'

interface ComposerProps {
  field: RefObject<HTMLTextAreaElement>
  label: string
  placeholder: string
  draft: string
  running: boolean
  onDraftChange: (draft: string) => void
  onSend: () => void
  onStop: () => void
  /** Shown above the text, and to the left of the Send button. */
  attachments?: ReactNode
  options?: ReactNode
}

/** Enter sends and Shift+Enter breaks the line. While a turn runs, the user can type on but not send. */
export function Composer({ field, label, placeholder, draft, running, ...props }: ComposerProps): ReactElement {
  const t = useTexts(chatMessages)
  const canSend = !running && draft.trim() !== ''

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || belongsToInputMethod(event.nativeEvent)) return
    event.preventDefault()
    if (canSend) props.onSend()
  }
  const onButtonClick = (): void => {
    if (running) props.onStop()
    else props.onSend()
    field.current?.focus()
  }

  return (
    <div className="sk-composer">
      {props.attachments}
      <textarea
        ref={field}
        rows={1}
        aria-label={label}
        placeholder={placeholder}
        value={draft}
        onChange={(event) => props.onDraftChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <div className="sk-composer-bar">
        {props.options}
        <IconButton
          className="sk-send"
          icon={running ? Square : ArrowUp}
          size={running ? 12 : 18}
          label={running ? t.stop : t.send}
          disabled={!running && !canSend}
          onClick={onSingleClick(onButtonClick)}
        />
      </div>
    </div>
  )
}
