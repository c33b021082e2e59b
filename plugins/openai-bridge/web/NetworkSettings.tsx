import type { ReactElement } from 'react'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { SelectSetting } from '../../../kit/ui/SelectSetting.tsx'
import { TextSetting } from '../../../kit/ui/TextSetting.tsx'
import type { BridgeSettings } from '../settings.ts'
import type { SetupState } from '../setup-state.ts'
import { bridgeMessages } from './messages.ts'

type Props = SettingsCardProps<BridgeSettings>

export function NetworkSettings({ settings, save, state }: Props & { state: SetupState }): ReactElement {
  const t = useTexts(bridgeMessages)
  const { network, publicUrl } = settings
  const { listener, addresses, panelUrl } = state
  const certificate = listener.state === 'listening' ? listener.certificate : undefined
  return (
    <>
      <SelectSetting
        label={t.network}
        hint={panelUrl}
        value={network}
        options={(['off', 'https', 'http'] as const).map((value) => ({ value, label: t.networks[value] }))}
        onChange={(value) => save('network', value)}
      />
      {network !== 'off' && !publicUrl && (
        <SelectSetting
          label={t.address}
          hint={t.addressHint}
          value={new URL(panelUrl).hostname}
          options={addresses.map(({ host, adapter }) => ({
            value: host,
            label: adapter ? `${host} (${adapter})` : host,
          }))}
          onChange={(value) => save('address', value)}
        />
      )}
      {network === 'http' && <Notice tone="warning">{t.plainHttp}</Notice>}
      {certificate?.isGenerated && (
        <Notice tone="info">
          {t.certificateWarning} <code>{certificate.fingerprint}</code>
        </Notice>
      )}
    </>
  )
}

export function AdvancedSettings({ settings, save }: Props): ReactElement {
  const t = useTexts(bridgeMessages)
  const text = (field: 'publicUrl' | 'certificateFile' | 'keyFile', placeholder?: string): ReactElement => (
    <TextSetting
      {...t.fields[field]}
      placeholder={placeholder}
      value={settings[field]}
      onSave={(value) => save(field, value)}
    />
  )
  const saveRoots = (list: string): void => save('roots', list.split(/\s*[;；]\s*/).filter(Boolean))
  return (
    <>
      <TextSetting {...t.fields.port} value={String(settings.port)} onSave={(value) => save('port', Number(value))} />
      {text('publicUrl', 'https://dsh.example.com')}
      {text('certificateFile')}
      {text('keyFile')}
      <TextSetting {...t.fields.roots} value={settings.roots.join('; ')} onSave={saveRoots} />
    </>
  )
}
