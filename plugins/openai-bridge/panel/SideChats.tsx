import { useEffect, useMemo, type ReactElement } from 'react'
import type { SideSheetSurface } from '../../../kit/contracts/side-chats.ts'
import { Boundary } from '../../../kit/ui/Boundary.tsx'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { Extras } from './extras.ts'
import type { Panel } from './panel.ts'

/** quote-ask's side sheet, fetched when text is first selected. */
export function SideChats({ panel, extras }: { panel: Panel; extras: Extras }): ReactElement | null {
  const views = useObservable(extras.views)
  useEffect(() => {
    const fetchIfSelected = (): void => {
      if (getSelection()?.isCollapsed === false) extras.need()
    }
    document.addEventListener('selectionchange', fetchIfSelected)
    fetchIfSelected()
    return () => document.removeEventListener('selectionchange', fetchIfSelected)
  }, [extras])

  const surface = useMemo(
    (): SideSheetSurface => ({
      link: panel.link,
      conversationId: { get: () => panel.screen.get()?.conversation.id, subscribe: panel.screen.subscribe },
      addToDraft: (conversationId, text) => panel.drafts.add(conversationId, { text }),
      open: (conversationId) => panel.open(conversationId),
    }),
    [panel],
  )
  if (!views) return null
  return (
    <Boundary>
      <views.SideSheet surface={surface} />
    </Boundary>
  )
}
