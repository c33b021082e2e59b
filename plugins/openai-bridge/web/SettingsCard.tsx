import type { ReactElement } from 'react'
import { explainFailure } from '../../../kit/chat/web/messages.ts'
import type { SettingsCardProps } from '../../../kit/contracts/web-plugin.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { BridgeSettings } from '../settings.ts'
import { DefaultSettings } from './DefaultSettings.tsx'
import { DeviceList } from './DeviceList.tsx'
import { KeySection } from './keys/KeySection.tsx'
import { bridgeMessages } from './messages.ts'
import { AdvancedSettings, NetworkSettings } from './NetworkSettings.tsx'
import { PairingSection } from './PairingSection.tsx'
import { setupState } from './setup.ts'

export function SettingsCard(props: SettingsCardProps<BridgeSettings>): ReactElement | null {
  const t = useTexts(bridgeMessages)
  const state = useObservable(setupState)
  if (!state) return null
  const { link, settings } = props
  const { listener, devicesFault } = state
  const isLocalOnly = settings.network === 'off' && !settings.publicUrl
  return (
    <div className="sk-bridge">
      {listener.state === 'failed' && (
        <Notice tone="error">
          {listener.failure.code === 'port-busy'
            ? t.portBusy(settings.port)
            : explainFailure(listener.failure, t.failures)}
        </Notice>
      )}
      {devicesFault && <Notice tone="error">{t.devicesFault(devicesFault)}</Notice>}
      <NetworkSettings {...props} state={state} />
      {listener.state === 'listening' && <PairingSection link={link} state={state} isLocalOnly={isLocalOnly} />}
      <DeviceList link={link} devices={state.devices} />
      <KeySection link={link} state={state} />
      <details>
        <summary>{t.defaults}</summary>
        <DefaultSettings {...props} workspaces={state.workspaces} />
      </details>
      <details open={listener.state === 'failed' || undefined}>
        <summary>{t.advanced}</summary>
        <AdvancedSettings {...props} />
      </details>
    </div>
  )
}
