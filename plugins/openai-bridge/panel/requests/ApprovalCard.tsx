import { useCallback, useState, type ReactElement } from 'react'
import { DetailsView } from '../../../../kit/chat/web/DetailsView.tsx'
import { chatMessages } from '../../../../kit/chat/web/messages.ts'
import type { Approval } from '../../../../kit/dsh/node/interactions.ts'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { useLoaded } from '../../../../kit/ui/use-loaded.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import type { PanelApi } from '../../protocol.ts'
import { CodePrompt } from '../pairing/CodePrompt.tsx'
import type { Panel } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { useArmed } from '../use-armed.ts'
import { requestMessages } from './messages.ts'

interface ApprovalCardProps {
  panel: Panel
  approval: Approval
  stop: ReactElement
}

export function ApprovalCard({ panel, approval, stop }: ApprovalCardProps): ReactElement {
  const t = useTexts(requestMessages)
  const { loading, retry } = useTexts(chatMessages)
  const { id: interactionId, conversationId, tool, ref, reason } = approval
  const load = useCallback(
    async (): Promise<PanelApi['details']['result']> => (ref ? panel.call('details', { conversationId, ref }) : {}),
    [conversationId, panel, ref],
  )
  const details = useLoaded(load, useObservable(panel.isOnline))
  const isArmed = useArmed(details.value !== undefined)
  const { run, isBusy, failure } = useAction()
  const [needsCode, setNeedsCode] = useState(false)
  const decide = (isAllowed: boolean, code?: string, isForGood?: boolean): Promise<unknown> =>
    panel.call('decide', { interactionId, isAllowed, code, isForGood })
  const allow = (): void => (panel.isLimitedIn(conversationId) ? setNeedsCode(true) : run(() => decide(true)))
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
        {!details.value && <Problem failure={details.failure} action={{ label: retry, run: details.reload }} />}
      </div>
      <Problem failure={failure} />
      {needsCode && <CodePrompt {...{ panel, conversationId, interactionId }} submit={(code) => decide(true, code)} />}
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
