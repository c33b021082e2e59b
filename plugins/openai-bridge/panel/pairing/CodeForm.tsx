import { useState, type FormEvent, type ReactElement } from 'react'
import { Button } from '../../../../kit/ui/Button.tsx'
import './pairing.css'

interface CodeFormProps {
  label: string
  submitLabel: string
  isBusy: boolean
  onSubmit: (code: string) => void
}

export function CodeForm({ label, submitLabel, isBusy, onSubmit }: CodeFormProps): ReactElement {
  const [code, setCode] = useState('')
  // Tries are few, so a code that cannot be right is not sent.
  const isWhole = /^\d{6}$/.test(code.normalize('NFKC').replace(/[\s-]/g, ''))
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    onSubmit(code)
  }
  return (
    <form className="sk-code-form" onSubmit={submit}>
      <input
        aria-label={label}
        placeholder="000 000"
        inputMode="numeric"
        autoComplete="off"
        maxLength={12}
        value={code}
        onChange={(event) => setCode(event.currentTarget.value)}
      />
      <Button type="submit" tone="primary" disabled={isBusy || !isWhole}>
        {submitLabel}
      </Button>
    </form>
  )
}
