import type { ReactElement } from 'react'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Tabs } from '../../../kit/ui/Tabs.tsx'
import { quoteAskMessages } from './messages.ts'
import type { TabEntry } from './pane-state.ts'

interface TabStripProps {
  tabs: TabEntry[]
  activeId: string
  onSelect: (entry: TabEntry) => void
}

export function TabStrip({ tabs, activeId, onSelect }: TabStripProps): ReactElement {
  const t = useTexts(quoteAskMessages)
  const shown = tabs.map(({ id, title, running }) => ({
    id,
    title: title || t.untitled,
    className: running ? 'sk-pulse' : undefined,
  }))
  const select = (id: string): void => tabs.filter((entry) => entry.id === id).forEach(onSelect)
  return <Tabs label={t.tabs} tabs={shown} activeId={activeId} onSelect={select} />
}
