import type { ReactElement } from 'react'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { useCloseSettings } from '../../../kit/dsh/web/slots.tsx'
import { Button } from '../../../kit/ui/Button.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { SelectSetting } from '../../../kit/ui/SelectSetting.tsx'
import { SwitchSetting } from '../../../kit/ui/SwitchSetting.tsx'
import { TextSetting } from '../../../kit/ui/TextSetting.tsx'
import { useAction } from '../../../kit/ui/use-action.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { ASKING_MODES } from '../constants.ts'
import type { ContextSettings } from '../settings.ts'
import { runningClient, type Client } from './client.ts'
import { contextMessages } from './messages.ts'
import { Problem } from './Problem.tsx'

export function SettingsCard({ settings, save }: SettingsCardProps<ContextSettings>): ReactElement {
  const t = useTexts(contextMessages)
  const client = useObservable(runningClient)
  const toggle = (field: keyof typeof t.switches): ReactElement => (
    <SwitchSetting {...t.switches[field]} on={settings[field]} onChange={(on) => save(field, on)} />
  )
  return (
    <>
      {client && <Faults client={client} />}
      <SelectSetting
        {...t.usualMode}
        value={settings.mode}
        options={ASKING_MODES.map((value) => ({ value, label: t.modes[value].name }))}
        onChange={(mode) => save('mode', mode)}
      />
      {toggle('askOnDanger')}
      {toggle('memory')}
      {settings.memory && toggle('extractFacts')}
      {toggle('cliTools')}
      {settings.cliTools && (
        <TextSetting
          {...t.extraCliTools}
          value={settings.extraCliTools.join(', ')}
          placeholder="aws, hugo"
          onSave={(text) => save('extraCliTools', text.split(/\s*[,，]\s*/).filter(Boolean))}
        />
      )}
      {toggle('widgets')}
      {toggle('editDiffs')}
      {client && <AssistantRow client={client} />}
      {toggle('checkIn')}
    </>
  )
}

function Faults({ client }: { client: Client }): ReactElement[] {
  const t = useTexts(contextMessages)
  return Object.entries(useObservable(client.faults)).map(([feature, reason]) => (
    <Notice key={feature} tone="error">
      {t.featureFailed(feature, reason)}
    </Notice>
  ))
}

function AssistantRow({ client }: { client: Client }): ReactElement {
  const { assistant } = useTexts(contextMessages)
  const { run, isBusy, failure } = useAction()
  const closeSettings = useCloseSettings()
  const open = async (): Promise<void> => {
    await client.open(await client.call('openAssistant', { title: assistant.title }))
    closeSettings()
  }
  return (
    <>
      <div className="sk-setting">
        <div>
          {assistant.label}
          <p>{assistant.hint}</p>
        </div>
        <Button disabled={isBusy} onClick={() => run(open)}>
          {assistant.open}
        </Button>
      </div>
      <Problem failure={failure} />
    </>
  )
}
