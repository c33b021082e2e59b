import { ArrowUp, Square } from 'lucide-react'
import { useLayoutEffect, type KeyboardEvent, type ReactElement, type ReactNode, type RefObject } from 'react'
import { fitToContent } from '../../ui/fields.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { belongsToInputMethod, isTouchScreen } from '../../ui/keys.ts'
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
  /** Without it, a draft can be sent when it has text and no turn runs. */
  canSend?: boolean
  /** Messages wait behind a running turn, so Send stays beside Stop. */
  hasQueue?: boolean
  onDraftChange: (draft: string) => void
  onSend: () => void
  onStop: () => void
  /** Shown above the text, and to the left of the Send button. */
  attachments?: ReactNode
  options?: ReactNode
}

/** Enter sends and Shift+Enter breaks the line. A touch keyboard has no Shift+Enter, so there Enter breaks it. */
export function Composer({ field, label, placeholder, draft, running, ...props }: ComposerProps): ReactElement {
  const t = useTexts(chatMessages)
  const canSend = props.canSend ?? (!running && draft.trim() !== '')

  useLayoutEffect(() => fitToContent(field.current), [draft, field])

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || belongsToInputMethod(event.nativeEvent)) return
    if (isTouchScreen() && !event.ctrlKey && !event.metaKey) return
    event.preventDefault()
    if (canSend) props.onSend()
  }
  const clicked = (action: () => void) => (): void => {
    action()
    // On a phone this would raise the keyboard.
    if (!isTouchScreen()) field.current?.focus()
  }
  const sharesPlaceWithStop = !props.hasQueue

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
        {running && (
          <IconButton
            className="sk-send sk-stop"
            icon={Square}
            size={12}
            label={t.stop}
            onClick={onSingleClick(clicked(props.onStop))}
          />
        )}
        {!(running && sharesPlaceWithStop) && (
          <IconButton
            className="sk-send"
            icon={ArrowUp}
            size={18}
            label={t.send}
            disabled={!canSend}
            onClick={sharesPlaceWithStop ? onSingleClick(clicked(props.onSend)) : clicked(props.onSend)}
          />
        )}
      </div>
    </div>
  )
}
