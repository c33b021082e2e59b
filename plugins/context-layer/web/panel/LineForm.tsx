import { useState, type ReactElement, type ReactNode } from 'react'
import { Button } from '../../../../kit/ui/Button.tsx'
import { belongsToInputMethod } from '../../../../kit/ui/keys.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { Problem } from '../Problem.tsx'

interface LineFormProps {
  label: string
  placeholder?: string
  action: string
  /** Given, the form edits it and takes the focus. */
  initial?: string
  /** The text stays in the field if this rejects. */
  submit: (text: string) => Promise<unknown>
  onCancel?: () => void
  /** Before the field. */
  children?: ReactNode
}

export function LineForm({
  label,
  placeholder = label,
  action,
  initial,
  submit,
  onCancel,
  children,
}: LineFormProps): ReactElement {
  const [text, setText] = useState(initial ?? '')
  const { run, isBusy, failure } = useAction()
  return (
    <form
      className="sk-line-form"
      onSubmit={(event) => {
        event.preventDefault()
        run(() => submit(text).then(() => setText((now) => (now === text ? '' : now))))
      }}
    >
      {children}
      <input
        aria-label={label}
        {...{ placeholder }}
        value={text}
        autoFocus={initial !== undefined}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && belongsToInputMethod(event.nativeEvent)) event.preventDefault()
          if (event.key !== 'Escape' || !onCancel) return
          // It would close the whole dialog.
          event.preventDefault()
          onCancel()
        }}
      />
      <Button type="submit" disabled={isBusy || text.trim() === ''}>
        {action}
      </Button>
      <Problem failure={failure} />
    </form>
  )
}
