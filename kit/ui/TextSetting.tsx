import { useId, useState, type ReactElement } from 'react'
import { belongsToInputMethod } from './keys.ts'
import './controls.css'

interface TextSettingProps {
  label: string
  hint: string
  value: string
  placeholder?: string
  isSecret?: boolean
  onSave: (value: string) => void
}

/** A labelled field that saves on Enter or on leaving it, and otherwise shows the saved value. */
export function TextSetting({ label, hint, value, placeholder, isSecret, onSave }: TextSettingProps): ReactElement {
  const id = useId()
  const [edit, setEdit] = useState<string>()
  const save = (): void => {
    if (edit !== undefined && edit.trim() !== value) onSave(edit.trim())
    setEdit(undefined)
  }
  return (
    <div className="sk-setting">
      <div>
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-hint`}>{hint}</p>
      </div>
      <input
        id={id}
        {...(isSecret && { type: 'password', autoComplete: 'new-password' })}
        aria-describedby={`${id}-hint`}
        value={edit ?? value}
        placeholder={placeholder}
        spellCheck={false}
        onChange={(event) => setEdit(event.target.value)}
        onBlur={save}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !belongsToInputMethod(event.nativeEvent)) save()
        }}
      />
    </div>
  )
}
