import { useCallback, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import type { PendingApproval } from '../../../../kit/dsh/web/approvals.ts'
import { useHostElements } from '../../../../kit/dsh/web/use-host-elements.ts'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { useLoaded } from '../../../../kit/ui/use-loaded.ts'
import { contextMessages } from '../messages.ts'
import { Problem } from '../Problem.tsx'
import type { ViewProps } from '../use-view.ts'

/** A third button on the host's approval card. */
export function AlwaysButton({
  client,
  conversationId,
  approval,
}: ViewProps & { approval: PendingApproval }): ReactElement | null {
  const t = useTexts(contextMessages)
  const { ref, buttonRow, allowOnce } = approval
  const [row] = useHostElements(useCallback(() => [...document.querySelectorAll(buttonRow)], [buttonRow]))
  const offer = useLoaded(
    useCallback(() => client.call('mayAllowAlways', { conversationId, ref }), [client, conversationId, ref]),
  )
  const { run, isBusy, failure } = useAction()
  if (!row || !offer.value) return null
  const allow = (): Promise<unknown> => client.call('allowAlways', { conversationId, ref }).then(allowOnce)
  return createPortal(
    <span className="sk-always">
      <Button title={t.alwaysHint} disabled={isBusy} onClick={() => run(allow)}>
        {t.always}
      </Button>
      <Problem failure={failure} />
    </span>,
    row,
  )
}
