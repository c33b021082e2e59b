import type { ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { OtherRequests, RequestCard } from '../requests/RequestCard.tsx'
import { panelMessages } from '../messages.ts'
import type { Panel, Screen } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { MessageBox } from './MessageBox.tsx'
import { Tray } from './Tray.tsx'
import './composer.css'

/** All that lies under the transcript. While the agent waits for the user, its request takes the composer's place. */
export function Dock({ panel, screen }: { panel: Panel; screen: Screen }): ReactElement {
  const t = useTexts(panelMessages)
  const { conversation } = screen
  const { id: conversationId } = conversation
  const pending = useObservable(panel.overview)?.pending ?? []
  const problem = useObservable(conversation.problem)
  const own = pending.find((request) => request.conversationId === conversationId)
  const remedies = new Map([
    ['not-loaded', { label: t.load, run: () => conversation.attempt(panel.call('load', { conversationId })) }],
    ['limited', { label: t.unlock, run: () => panel.sheet.set({ kind: 'unlock' }) }],
  ])
  const dismiss = { label: t.ok, run: () => conversation.problem.set(undefined) }
  return (
    <div className="sk-dock">
      <OtherRequests panel={panel} requests={pending.filter((request) => request.conversationId !== conversationId)} />
      <Problem failure={problem} action={remedies.get(problem?.code ?? '') ?? dismiss} />
      {!own && <Tray panel={panel} conversation={conversation} />}
      {own && <RequestCard key={own.id} panel={panel} request={own} />}
      <MessageBox panel={panel} screen={screen} isHidden={own !== undefined} />
    </div>
  )
}
