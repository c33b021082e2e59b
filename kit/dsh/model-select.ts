import type { SelectOption } from '../ui/SelectSetting.tsx'
import { modelKey } from './model-key.ts'
import type { ModelOption } from './node/model-options.ts'

export function modelChoices(models: ModelOption[]): SelectOption<string>[] {
  const hasOneProvider = new Set(models.map(({ provider }) => provider)).size === 1
  return models.map((model) => ({
    value: modelKey(model),
    label: hasOneProvider ? model.name : `${model.name} (${model.providerName})`,
  }))
}

export function effortChoices(model: ModelOption | undefined): SelectOption<string>[] {
  return model?.efforts.map(({ id, name }) => ({ value: id, label: name })) ?? []
}
