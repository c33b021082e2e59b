import { MessagesSquare } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTexts } from '../../../kit/ui/locale.ts'
import { TextButton } from '../../../kit/ui/TextButton.tsx'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { Actions } from './actions.ts'
import { quoteAskMessages } from './messages.ts'
import { tabsOf } from './pane-state.ts'

/** Shows and hides the pane, and counts the side chats behind it. */
export function PaneButton({ actions }: { actions: Actions }): ReactElement {
  const t = useTexts(quoteAskMessages)
  const { pane } = actions
  const { shortcut } = useObservable(actions.settings)
  const state = useObservable(pane.state)
  const count = tabsOf(state, useObservable(pane.conversationId)).length
  const isShown = count > 0 && !state.hidden
  return (
    <TextButton
      aria-label={t.sideChat}
      aria-expanded={isShown}
      title={shortcut ? `${t.sideChat} (${shortcut})` : t.sideChat}
      onClick={() => actions.toggle()}
    >
      <MessagesSquare size={14} aria-hidden />
      {/* The open pane leaves the conversation's title little room. */}
      {!isShown && <span className="sk-pane-label">{count > 0 ? `${t.sideChat} · ${count}` : t.sideChat}</span>}
    </TextButton>
  )
}
