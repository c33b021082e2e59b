import { PanelRightClose, Plus, X } from 'lucide-react'
import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { IconButton } from '../../../kit/ui/IconButton.tsx'
import { isTouchScreen } from '../../../kit/ui/keys.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { onSingleClick } from '../../../kit/ui/single-click.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { Actions } from './actions.ts'
import { quoteAskMessages } from './messages.ts'
import { activeTabOf, tabsOf } from './pane-state.ts'
import { SideChatView } from './SideChatView.tsx'
import { TabStrip } from './TabStrip.tsx'
import './quote-ask.css'

interface PaneContentProps {
  actions: Actions
  /** Places the pane, while there is one to show. */
  frame: (content: ReactElement) => ReactElement | null
}

export function PaneContent({ actions, frame }: PaneContentProps): ReactElement | null {
  const t = useTexts(quoteAskMessages)
  const { pane } = actions
  const state = useObservable(pane.state)
  const conversationId = useObservable(pane.conversationId)
  const field = useRef<HTMLTextAreaElement>(null)
  const focusRequests = useObservable(pane.focusRequests)
  // Only on request. A pane that comes back with its conversation leaves the keyboard where it is.
  // A request waits for the question box, since the frame may take a moment to open.
  const answeredRequests = useRef(0)
  useLayoutEffect(() => {
    if (focusRequests === answeredRequests.current || !field.current) return
    answeredRequests.current = focusRequests
    if (!isTouchScreen()) field.current.focus({ preventScroll: true })
  })
  const active = activeTabOf(state, conversationId)
  if (!active || state.hidden) return null

  return frame(
    <>
      <div className="sk-pane-header">
        <TabStrip
          tabs={tabsOf(state, conversationId)}
          activeId={active.id}
          onSelect={(entry) => pane.activate(entry)}
        />
        <IconButton icon={Plus} label={t.newChat} onClick={() => actions.newChat()} />
        <IconButton className="sk-hide-pane" icon={PanelRightClose} label={t.hide} onClick={() => actions.hide()} />
        <IconButton icon={X} label={t.close} onClick={onSingleClick(() => actions.close(active))} />
      </div>
      <SideChatView
        key={active.id}
        tab={pane.tabFor(active)}
        ended={active.ended === true}
        field={field}
        actions={actions}
      />
    </>,
  )
}
