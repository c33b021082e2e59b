import type { ReactElement, ReactNode } from 'react'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import { Button } from '../../../kit/ui/Button.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { timeAgo } from '../../../kit/ui/time-ago.ts'
import { useAction } from '../../../kit/ui/use-action.ts'
import { choiceMessages } from '../choices.ts'
import type { Level } from '../setup-protocol.ts'
import type { HolderSummary } from '../setup-state.ts'
import { bridgeMessages } from './messages.ts'
import { setupCaller } from './setup.ts'

interface HolderRowProps {
  link: Link
  holder: HolderSummary
  children: ReactNode
}

/** A paired device or an API key. */
export function HolderRow({ link, holder: { id, name, level, lastSeenAt }, children }: HolderRowProps): ReactElement {
  const t = useTexts(bridgeMessages)
  const { levels } = useTexts(choiceMessages)
  const { run, failure } = useAction()
  const call = setupCaller(link)
  return (
    <li className="sk-setting">
      <div>
        {name}
        <p>{lastSeenAt > 0 ? t.lastSeen(timeAgo(lastSeenAt)) : t.neverUsed}</p>
        {level === 'trusted' && <p>{t.hasControl}</p>}
      </div>
      <select
        aria-label={t.levelOf(name)}
        value={level}
        onChange={({ target }) => run(() => call('setLevel', { id, level: target.value as Level }))}
      >
        <option value="limited">{levels.limited}</option>
        <option value="trusted">{levels.trusted}</option>
      </select>
      <Button tone="danger" onClick={() => run(() => call('revoke', { id }))}>
        {t.revoke}
      </Button>
      {children}
      <FailureNotice failure={failure} />
    </li>
  )
}
