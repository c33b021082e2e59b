import { useId, type ReactElement } from 'react'
import './controls.css'

export interface SelectOption<Value> {
  value: Value
  label: string
  disabled?: boolean
}

interface SelectSettingProps<Value> {
  label: string
  hint?: string
  value: Value
  options: SelectOption<Value>[]
  disabled?: boolean
  onChange: (value: Value) => void
}

export function SelectSetting<Value extends string>(props: SelectSettingProps<Value>): ReactElement {
  const { label, hint, value, options, disabled, onChange } = props
  const id = useId()
  // A saved value that is no longer on offer must not look like another.
  const shown = options.some((option) => option.value === value) ? options : [{ value, label: value }, ...options]
  return (
    <div className="sk-setting">
      <div>
        <label htmlFor={id}>{label}</label>
        {hint && <p id={`${id}-hint`}>{hint}</p>}
      </div>
      <select
        id={id}
        aria-describedby={hint && `${id}-hint`}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {shown.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  )
}
