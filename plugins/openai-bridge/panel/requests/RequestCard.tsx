import { useState, type ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import type { PendingInteraction } from '../../state.ts'
import type { Panel } from '../panel.ts'
import { ApprovalCard } from './ApprovalCard.tsx'
import { requestMessages } from './messages.ts'
import { QuestionCard } from './QuestionCard.tsx'
import './requests.css'

export function RequestCard({ panel, request }: { panel: Panel; request: PendingInteraction }): ReactElement {
  return request.kind === 'approval' ? (
    <ApprovalCard panel={panel} approval={request} />
  ) : (
    <QuestionCard panel={panel} inquiry={request} />
  )
}

/** Requests of other conversations. Each stays one line until it is wanted, so it never takes the keyboard away. */
export function OtherRequests({
  panel,
  requests,
}: {
  panel: Panel
  requests: PendingInteraction[]
}): ReactElement | null {
  const t = useTexts(requestMessages)
  const [openId, setOpenId] = useState<string>()
  const open = requests.find(({ id }) => id === openId)
  if (requests.length === 0) return null
  return (
    <>
      <ul className="sk-other-requests" aria-label={t.elsewhere} aria-live="polite">
        {(open ? [open] : requests).map((request) => (
          <li key={request.id}>
            <button
              type="button"
              className="sk-row"
              aria-expanded={request === open}
              onClick={() => setOpenId(open ? undefined : request.id)}
            >
              <strong>{request.kind === 'approval' ? t.approvalFor(request.tool) : request.questions[0]?.text}</strong>
              <small>{t.from(request.title)}</small>
            </button>
            <button type="button" className="sk-text-button" onClick={() => panel.open(request.conversationId)}>
              {t.goThere}
            </button>
          </li>
        ))}
      </ul>
      {open && <RequestCard key={open.id} panel={panel} request={open} />}
    </>
  )
}
