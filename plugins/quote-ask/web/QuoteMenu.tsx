import { Copy, Languages, Lightbulb, MessagesSquare, TextQuote } from 'lucide-react'
import { useCallback, useEffect, useState, type ReactElement } from 'react'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Menu } from '../../../kit/ui/Menu.tsx'
import { uiMessages } from '../../../kit/ui/messages.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { Actions } from './actions.ts'
import { quoteAskMessages } from './messages.ts'
import { listenForRightClick, type MenuRequest } from './triggers.ts'

export function QuoteMenu({ actions }: { actions: Actions }): ReactElement {
  // A menu does not outlive its conversation, or the pane taking the keyboard.
  const conversationId = useObservable(actions.pane.conversationId)
  const focusRequests = useObservable(actions.pane.focusRequests)
  return <MenuOnRightClick key={`${conversationId ?? ''} ${focusRequests}`} actions={actions} />
}

function MenuOnRightClick({ actions }: { actions: Actions }): ReactElement | null {
  const t = useTexts(quoteAskMessages)
  const { copy } = useTexts(uiMessages)
  const { shortcut } = useObservable(actions.settings)
  const [request, setRequest] = useState<MenuRequest>()
  const close = useCallback(() => setRequest(undefined), [])
  useEffect(() => listenForRightClick(actions, setRequest), [actions])
  if (!request) return null

  const { at, passages } = request
  const items = [
    { icon: MessagesSquare, label: t.ask, shortcut, run: () => actions.ask(passages) },
    { icon: TextQuote, label: t.addToConversation, run: () => actions.addToConversation(passages) },
    { icon: Lightbulb, label: t.explain, run: () => actions.explain(passages) },
    { icon: Languages, label: t.translate, run: () => actions.translate(passages) },
    { icon: Copy, label: copy, run: () => actions.copy(passages) },
  ]
  return <Menu label={t.menu} at={at} items={items} onClose={close} />
}
