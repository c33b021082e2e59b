import { useEffect, type ReactElement } from 'react'
import type { Answer } from '../../../../kit/chat/interactions.ts'
import { requestMessages } from '../../../../kit/chat/web/requests/messages.ts'
import { RequestView } from '../../../../kit/chat/web/requests/RequestView.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { TextButton } from '../../../../kit/ui/TextButton.tsx'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import type { PendingInteraction } from '../../state.ts'
import { failureMessages } from '../failures.ts'
import { CodePrompt } from '../pairing/CodePrompt.tsx'
import type { Panel } from '../panel.ts'
import { StoredItems } from '../stored-items.ts'

/** By request, so that they outlast a reload or a look at another conversation. */
const begunAnswers = new StoredItems<Answer[]>('answers')

export function RequestCard({ panel, request }: { panel: Panel; request: PendingInteraction }): ReactElement {
  const { id: interactionId, conversationId } = request
  useEffect(() => () => forgetSettledAnswers(panel), [panel])
  const askCode = (submit: (code: string) => Promise<unknown>): ReactElement => (
    <CodePrompt {...{ panel, conversationId, interactionId, submit }} />
  )
  return (
    <RequestView
      request={request}
      call={panel.call}
      texts={useTexts(failureMessages)}
      revision={useObservable(panel.isOnline)}
      askCode={panel.isLimitedIn(conversationId) ? askCode : undefined}
      begun={useObservable(begunAnswers.items).get(interactionId)}
      onChange={(answers) => begunAnswers.set(interactionId, answers)}
      onStop={() => panel.stop(conversationId)}
    />
  )
}

function forgetSettledAnswers({ overview }: Panel): void {
  for (const id of begunAnswers.items.get().keys()) {
    if (!overview.get()?.pending.some((request) => request.id === id)) begunAnswers.set(id, undefined)
  }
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
