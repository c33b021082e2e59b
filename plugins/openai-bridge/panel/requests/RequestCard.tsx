import type { ReactElement } from 'react'
import { chatMessages } from '../../../../kit/chat/web/messages.ts'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { TextButton } from '../../../../kit/ui/TextButton.tsx'
import type { PendingInteraction } from '../../state.ts'
import type { Panel } from '../panel.ts'
import { useArmed } from '../use-armed.ts'
import { ApprovalCard } from './ApprovalCard.tsx'
import { requestMessages } from './messages.ts'
import { QuestionCard } from './QuestionCard.tsx'
import './requests.css'

export function RequestCard({ panel, request }: { panel: Panel; request: PendingInteraction }): ReactElement {
  const t = useTexts(chatMessages)
  const isArmed = useArmed(request.id)
  const stop = (
    <TextButton disabled={!isArmed} onClick={() => panel.stop(request.conversationId)}>
      {t.stop}
    </TextButton>
  )
  return request.kind === 'approval' ? (
    <ApprovalCard panel={panel} approval={request} stop={stop} />
  ) : (
    <QuestionCard panel={panel} inquiry={request} stop={stop} />
  )
}

interface OtherRequestsProps {
  panel: Panel
  requests: PendingInteraction[]
  unfolded?: PendingInteraction
  onUnfold: (id: string | undefined) => void
}

/** Requests of other conversations. Each stays one line until it is wanted, so it never takes the keyboard away. */
export function OtherRequests({ panel, requests, unfolded, onUnfold }: OtherRequestsProps): ReactElement | null {
  const t = useTexts(requestMessages)
  if (requests.length === 0) return null
  return (
    <ul className="sk-other-requests" aria-label={t.elsewhere} aria-live="polite">
      {(unfolded ? [unfolded] : requests).map((request) => (
        <li key={request.id}>
          <button
            type="button"
            className="sk-row"
            aria-expanded={request === unfolded}
            onClick={() => onUnfold(unfolded ? undefined : request.id)}
          >
            <strong>{request.kind === 'approval' ? t.approvalFor(request.tool) : request.questions[0]?.text}</strong>
            <small>{t.from(request.title)}</small>
          </button>
          <TextButton onClick={() => panel.open(request.conversationId)}>{t.goThere}</TextButton>
        </li>
      ))}
    </ul>
  )
}
