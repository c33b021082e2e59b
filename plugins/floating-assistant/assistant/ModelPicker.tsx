import type { ReactElement } from 'react'
import { modelKey } from '../../../kit/dsh/model-key.ts'
import { effortChoices, modelChoices } from '../../../kit/dsh/model-select.ts'
import type { ModelOption } from '../../../kit/dsh/node/model-options.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import type { SelectOption } from '../../../kit/ui/SelectSetting.tsx'
import type { ModelsView } from '../state.ts'
import { assistantMessages } from './messages.ts'
import '../../../kit/chat/web/model-picker.css'

interface ModelPickerProps {
  models: ModelsView
  /** Undefined where the chosen one is no longer offered. */
  model: ModelOption | undefined
  effort: string
  setModel: (key: string, effort?: string) => void
}

export function ModelPicker({ models, model, effort, setModel }: ModelPickerProps): ReactElement {
  const t = useTexts(assistantMessages)
  const key = model ? modelKey(model) : ''
  const efforts = effortChoices(model)
  const select = (
    label: string,
    value: string,
    options: SelectOption<string>[],
    pick: (value: string) => void,
  ): ReactElement => (
    <select className="sk-model" aria-label={label} value={value} onChange={({ target }) => pick(target.value)}>
      {[...(value === '' ? [{ value, label }] : []), ...options].map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  )
  return (
    <>
      {select(t.model, key, modelChoices(models.options), setModel)}
      {efforts.length > 0 &&
        select(t.effort, effort || (model?.defaultEffort ?? ''), efforts, (picked) => setModel(key, picked))}
    </>
  )
}
