import { useEffect, useMemo, useState, type ReactElement } from 'react'
import type { SideSheetSurface, SideSheetView } from '../../../kit/contracts/side-chats.ts'
import { Boundary } from '../../../kit/ui/Boundary.tsx'
import type { Panel } from './panel.ts'
import { StoredItems } from './stored-items.ts'

const features = new StoredItems<boolean>('uses')

/** Fetches the side sheet when text is first selected. A device that has needed it gets it at once from then on. */
export function SideChats({ panel, load }: { panel: Panel; load: () => Promise<SideSheetView> }): ReactElement | null {
  const [loaded, setLoaded] = useState<{ View: SideSheetView }>()
  useEffect(() => {
    const listening = new AbortController()
    const fetchView = async (): Promise<void> => {
      setLoaded({ View: await load() })
      features.set('side-chats', true)
      listening.abort()
    }
    const fetchIfSelected = (): void => {
      if (features.get('side-chats') || getSelection()?.isCollapsed === false) fetchView().catch(console.error)
    }
    document.addEventListener('selectionchange', fetchIfSelected, { signal: listening.signal })
    fetchIfSelected()
    return () => listening.abort()
  }, [load])

  const surface = useMemo(
    (): SideSheetSurface => ({
      link: panel.link,
      conversationId: { get: () => panel.screen.get()?.conversation.id, subscribe: panel.screen.subscribe },
      addToDraft: (conversationId, text) => panel.drafts.add(conversationId, { text }),
      open: (conversationId) => panel.open(conversationId),
    }),
    [panel],
  )
  if (!loaded) return null
  return (
    <Boundary>
      <loaded.View surface={surface} />
    </Boundary>
  )
}
