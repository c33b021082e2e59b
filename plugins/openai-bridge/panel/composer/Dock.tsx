import { useState, type ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { panelMessages } from '../messages.ts'
import type { Panel, Screen } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { OtherRequests, RequestCard } from '../requests/RequestCard.tsx'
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
  const [unfoldedId, setUnfoldedId] = useState<string>()
  const others = pending.filter((request) => request.conversationId !== conversationId)
  const unfolded = others.find(({ id }) => id === unfoldedId)
  const shown = unfolded ?? pending.find((request) => request.conversationId === conversationId)
  const remedies = new Map([
    ['not-loaded', { label: t.load, run: () => conversation.attempt(panel.call('load', { conversationId })) }],
    ['limited', { label: t.unlock, run: () => panel.sheet.set({ kind: 'unlock' }) }],
  ])
  const dismiss = { label: t.ok, run: () => conversation.problem.set(undefined) }
  return (
    <div className="sk-dock">
      <OtherRequests panel={panel} requests={others} unfolded={unfolded} onUnfold={setUnfoldedId} />
      <Problem failure={problem} action={remedies.get(problem?.code ?? '') ?? dismiss} />
      {shown ? (
        <RequestCard key={shown.id} panel={panel} request={shown} />
      ) : (
        <>
          <Tray panel={panel} conversation={conversation} />
          <MessageBox panel={panel} screen={screen} />
        </>
      )}
    </div>
  )
}
