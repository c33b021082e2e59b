import { useCallback, type ReactElement } from 'react'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { timeAgo } from '../../../kit/ui/time-ago.ts'
import { useLoaded } from '../../../kit/ui/use-loaded.ts'
import type { Assistant } from './assistant.ts'
import { withoutQuoteMark } from './clip.ts'
import { assistantMessages } from './messages.ts'

export function ConversationList({ assistant }: { assistant: Assistant }): ReactElement {
  const t = useTexts(assistantMessages)
  const { value, failure } = useLoaded(useCallback(() => assistant.call('conversations', {}), [assistant]))
  return (
    <nav className="sk-assistant-list" aria-label={t.earlier}>
      <FailureNotice failure={failure} />
      {value?.length === 0 && <p className="sk-assistant-blank">{t.noneEarlier}</p>}
      {value?.map(({ id, title, updatedAt }) => (
        <button key={id} type="button" onClick={() => assistant.open(id)}>
          <span>{withoutQuoteMark(title) || t.assistant}</span>
          <small>{timeAgo(updatedAt)}</small>
        </button>
      ))}
    </nav>
  )
}
