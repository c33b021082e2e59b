import type { ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { commonMessages } from '../../common-messages.ts'
import { useView, type ViewProps } from '../use-view.ts'

/** The host shows an approval only in the member's own conversation, and the user is in the lead's. */
export function WaitingMembers(props: ViewProps): ReactElement[] {
  const t = useTexts(commonMessages).team
  return (useView(props, 'glance').value?.waitingMembers ?? []).map(({ name, conversationId }) => (
    <div key={conversationId} className="sk-above-composer">
      <Notice
        tone="warning"
        action={{ label: t.open, run: () => void props.client.open(conversationId).catch(console.error) }}
      >
        {t.waitsForYou(name)}
      </Notice>
    </div>
  ))
}
