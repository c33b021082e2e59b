import type { ReactElement } from 'react'
import { Switch } from './Switch.tsx'

interface SwitchSettingProps {
  label: string
  hint: string
  on: boolean
  onChange: (on: boolean) => void
}

export function SwitchSetting({ label, hint, on, onChange }: SwitchSettingProps): ReactElement {
  return (
    <div className="sk-setting">
      <div>
        {label}
        <p>{hint}</p>
      </div>
      <Switch {...{ label, on, onChange }} />
    </div>
  )
}
