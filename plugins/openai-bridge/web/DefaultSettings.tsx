import { useCallback, type ReactElement } from 'react'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { modelKey } from '../../../kit/dsh/model-key.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { SelectSetting } from '../../../kit/ui/SelectSetting.tsx'
import { useLoaded } from '../../../kit/ui/use-loaded.ts'
import { choiceMessages, effortChoices, modelChoices, permissionChoices } from '../choices.ts'
import type { BridgeSettings } from '../settings.ts'
import { bridgeMessages } from './messages.ts'
import { setupCaller } from './setup.ts'

/** What a conversation that is begun on a phone starts with. */
export function DefaultSettings({ link, settings, save }: SettingsCardProps<BridgeSettings>): ReactElement {
  const t = useTexts(bridgeMessages)
  const names = useTexts(choiceMessages)
  const { value: listed } = useLoaded(useCallback(() => setupCaller(link)('listModels', {}), [link]))
  const { models = [], defaultModel } = listed ?? {}
  const effortsOf = (key: string): ReturnType<typeof effortChoices> =>
    effortChoices(models.find((model) => modelKey(model) === (key || (defaultModel && modelKey(defaultModel)))))
  const asOnDesktop = { value: '', label: t.asOnDesktop }
  const chooseModel = (key: string): void => {
    save('model', key)
    if (!effortsOf(key).some(({ value }) => value === settings.reasoningEffort)) save('reasoningEffort', '')
  }
  return (
    <>
      <SelectSetting
        label={names.permission}
        hint={t.permissionHint}
        value={settings.permission}
        options={permissionChoices(names)}
        onChange={(value) => save('permission', value)}
      />
      <SelectSetting
        label={names.model}
        value={settings.model}
        options={[asOnDesktop, ...modelChoices(models)]}
        onChange={chooseModel}
      />
      <SelectSetting
        label={names.effort}
        value={settings.reasoningEffort}
        options={[{ value: '', label: names.defaultEffort }, ...effortsOf(settings.model)]}
        onChange={(value) => save('reasoningEffort', value)}
      />
    </>
  )
}
