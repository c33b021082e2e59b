// Side chats in the phone panel: the desktop's pane in a sheet, with a bar in place of the right-click menu.
import { MessagesSquare } from 'lucide-react'
import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react'
import { Cell } from '../../../kit/base/observable.ts'
import type { SideSheetProps } from '../../../kit/contracts/side-chats.ts'
import { Button } from '../../../kit/ui/Button.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { useBackGesture } from '../../../kit/ui/navigation.ts'
import { Toast } from '../../../kit/ui/Toast.tsx'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { QuoteAskApi } from '../protocol.ts'
import { Actions } from '../web/actions.ts'
import { quoteAskMessages } from '../web/messages.ts'
import { Pane } from '../web/pane.ts'
import { PaneContent } from '../web/PaneContent.tsx'
import { panelMainChat } from './panel-main-chat.ts'
import { SelectionBar } from './SelectionBar.tsx'
import './side-sheet.css'

export function SideSheet({ surface }: SideSheetProps): ReactElement {
  const t = useTexts(quoteAskMessages)
  const settings = useMemo(() => new Cell({ translateTo: '', shortcut: '' }), [])
  const actions = useMemo(
    () => new Actions(panelMainChat(surface), new Pane(surface.link, surface.conversationId), settings),
    [settings, surface],
  )
  const { pane } = actions
  useEffect(() => {
    const call = surface.link.caller<QuoteAskApi>('quote-ask')
    call('translateTo', {}).then((translateTo) => settings.patch({ translateTo }), console.error)
    return pane.connect()
  }, [pane, settings, surface])
  useObservable(pane.state)
  useObservable(pane.conversationId)

  return (
    <>
      <div className="sk-side-bar">
        <SelectionBar actions={actions} />
        {pane.active && !pane.isShown && (
          <Button icon={MessagesSquare} onClick={() => actions.toggle()}>
            {t.sideChat}
          </Button>
        )}
      </div>
      <PaneContent
        actions={actions}
        frame={(content) => (
          <Frame label={t.sideChat} onBack={() => pane.hide()}>
            {content}
          </Frame>
        )}
      />
      <Toast message={actions.toast} />
    </>
  )
}

function Frame({ label, onBack, children }: { label: string; onBack: () => void; children: ReactNode }): ReactElement {
  useBackGesture(onBack)
  return (
    <aside className="sk-side-sheet" aria-label={label}>
      {children}
    </aside>
  )
}
