import type { ReactElement } from 'react'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { useAction } from '../../../kit/ui/use-action.ts'
import type { DeviceSummary } from '../setup-state.ts'
import { HolderRow } from './HolderRow.tsx'
import { bridgeMessages } from './messages.ts'
import { setupCaller } from './setup.ts'

export function DeviceList({ link, devices }: { link: Link; devices: DeviceSummary[] }): ReactElement | null {
  const t = useTexts(bridgeMessages)
  const { run, failure } = useAction()
  const lock = (deviceId: string): void => run(() => setupCaller(link)('lockAgain', { deviceId }))
  if (devices.length === 0) return null
  return (
    <section className="sk-holders" aria-label={t.devices}>
      <h4>{t.devices}</h4>
      <ul>
        {devices.map((device) => (
          <HolderRow key={device.id} link={link} holder={device}>
            {device.unlocked.length > 0 && (
              <Notice tone="warning" action={{ label: t.lock, run: () => lock(device.id) }}>
                {t.unlockedIn(device.unlocked)}
              </Notice>
            )}
          </HolderRow>
        ))}
      </ul>
      <FailureNotice failure={failure} />
    </section>
  )
}
