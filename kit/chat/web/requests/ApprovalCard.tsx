import { useCallback, useState, type ReactElement } from 'react'
import { Button } from '../../../ui/Button.tsx'
import { useTexts } from '../../../ui/locale.ts'
import { useAction } from '../../../ui/use-action.ts'
import { useArmed } from '../../../ui/use-armed.ts'
import { useLoaded } from '../../../ui/use-loaded.ts'
import type { Approval } from '../../interactions.ts'
import { DetailsView } from '../DetailsView.tsx'
import { FailureNotice } from '../FailureNotice.tsx'
import { chatMessages } from '../messages.ts'
import { requestMessages } from './messages.ts'
import type { CardProps, CallDetails } from './responder.ts'

export function ApprovalCard({ request, call, stop, askCode, texts, revision }: CardProps<Approval>): ReactElement {
  const t = useTexts(requestMessages)
  const { loading, retry } = useTexts(chatMessages)
  const { id: interactionId, conversationId, tool, ref, reason } = request
  const load = useCallback(
    async (): Promise<CallDetails> => (ref ? call('details', { conversationId, ref }) : {}),
    [call, conversationId, ref],
  )
  const details = useLoaded(load, revision)
  const isArmed = useArmed(details.value !== undefined)
  const { run, isBusy, failure } = useAction()
  const [needsCode, setNeedsCode] = useState(false)
  const decide = (isAllowed: boolean, code?: string, isForGood?: boolean): Promise<unknown> =>
    call('decide', { interactionId, isAllowed, code, isForGood })
  const allow = (): void => (askCode ? setNeedsCode(true) : run(() => decide(true)))
  return (
    <section className="sk-request" aria-label={t.approval}>
      <div className="sk-request-body">
        <h2 role="alert">{t.approvalFor(tool)}</h2>
        {reason && <p>{reason}</p>}
        {details.value ? (
          <DetailsView details={details.value} />
        ) : (
          !details.failure && <p className="sk-pulse">{loading}</p>
        )}
        {!details.value && (
          <FailureNotice texts={texts} failure={details.failure} action={{ label: retry, run: details.reload }} />
        )}
      </div>
      <FailureNotice texts={texts} failure={failure} />
      {needsCode && askCode?.((code) => decide(true, code))}
      <footer>
        {stop}
        <Button tone="danger" disabled={isBusy || !isArmed} onClick={() => run(() => decide(false))}>
          {t.deny}
        </Button>
        {details.value?.mayAllowAlways && (
          <Button disabled={isBusy || !isArmed} onClick={() => run(() => decide(true, undefined, true))}>
            {t.always}
          </Button>
        )}
        {!needsCode && (
          <Button tone="primary" disabled={isBusy || !isArmed || !details.value} onClick={allow}>
            {t.allow}
          </Button>
        )}
      </footer>
    </section>
  )
}
