import type { ReactElement } from 'react'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import { Button } from '../../../kit/ui/Button.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { timeAgo } from '../../../kit/ui/time-ago.ts'
import { useAction } from '../../../kit/ui/use-action.ts'
import { choiceMessages } from '../choices.ts'
import type { Level } from '../setup-protocol.ts'
import type { DeviceSummary } from '../setup-state.ts'
import { bridgeMessages } from './messages.ts'
import { setupCaller } from './setup.ts'

export function DeviceList({ link, devices }: { link: Link; devices: DeviceSummary[] }): ReactElement | null {
  const t = useTexts(bridgeMessages)
  const { levels } = useTexts(choiceMessages)
  const { run, failure } = useAction()
  const call = setupCaller(link)
  if (devices.length === 0) return null
  return (
    <section className="sk-devices" aria-label={t.devices}>
      <h4>{t.devices}</h4>
      <ul>
        {devices.map(({ id: deviceId, name, level, lastSeenAt, unlocked }) => (
          <li key={deviceId} className="sk-setting">
            <div>
              {name}
              <p>{t.lastSeen(timeAgo(lastSeenAt))}</p>
              {level === 'trusted' && <p>{t.hasControl}</p>}
            </div>
            <select
              aria-label={t.levelOf(name)}
              value={level}
              onChange={({ target }) => run(() => call('setLevel', { deviceId, level: target.value as Level }))}
            >
              <option value="limited">{levels.limited}</option>
              <option value="trusted">{levels.trusted}</option>
            </select>
            <Button tone="danger" onClick={() => run(() => call('revoke', { deviceId }))}>
              {t.revoke}
            </Button>
            {unlocked.length > 0 && (
              <Notice tone="warning" action={{ label: t.lock, run: () => run(() => call('lockAgain', { deviceId })) }}>
                {t.unlockedIn(unlocked)}
              </Notice>
            )}
          </li>
        ))}
      </ul>
      <FailureNotice failure={failure} />
    </section>
  )
}
