import { useCallback, type ReactElement } from 'react'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { modelKey } from '../../../kit/dsh/model-key.ts'
import { effortChoices, modelChoices } from '../../../kit/dsh/model-select.ts'
import type { Workspace } from '../../../kit/dsh/node/workspaces.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { SelectSetting } from '../../../kit/ui/SelectSetting.tsx'
import { TextSetting } from '../../../kit/ui/TextSetting.tsx'
import { useLoaded } from '../../../kit/ui/use-loaded.ts'
import { choiceMessages, permissionChoices } from '../choices.ts'
import type { BridgeSettings } from '../settings.ts'
import { bridgeMessages } from './messages.ts'
import { setupCaller } from './setup.ts'

type Props = SettingsCardProps<BridgeSettings> & { workspaces: Workspace[] }

/** What a conversation that is begun on a phone or in a chat app starts with. */
export function DefaultSettings({ link, settings, save, workspaces }: Props): ReactElement {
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
      <SelectSetting
        {...t.fields.workspace}
        value={settings.workspace || (workspaces.at(-1)?.path ?? '')}
        options={workspaces.map(({ path, title }) => ({ value: path, label: title }))}
        onChange={(value) => save('workspace', value)}
      />
      <TextSetting
        {...t.fields.approvalSeconds}
        value={String(settings.approvalSeconds)}
        onSave={(value) => save('approvalSeconds', Number(value))}
      />
    </>
  )
}
