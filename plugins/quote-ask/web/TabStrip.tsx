import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react'
import { indexAfterKey } from '../../../kit/ui/keys.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { quoteAskMessages } from './messages.ts'
import type { TabEntry } from './pane-state.ts'

interface TabStripProps {
  tabs: TabEntry[]
  activeId: string
  onSelect: (entry: TabEntry) => void
}

export function TabStrip({ tabs, activeId, onSelect }: TabStripProps): ReactElement {
  const t = useTexts(quoteAskMessages)
  const strip = useRef<HTMLDivElement>(null)
  const activeIndex = tabs.findIndex(({ id }) => id === activeId)
  useEffect(() => {
    strip.current?.children[activeIndex]?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [activeIndex])

  const onKeyDown = (event: KeyboardEvent): void => {
    const index = indexAfterKey(event.key, activeIndex, tabs.length, 'row') ?? -1
    const next = tabs[index]
    if (!next) return
    event.preventDefault()
    onSelect(next)
    strip.current?.querySelectorAll('button')[index]?.focus()
  }

  return (
    <div ref={strip} className="sk-tabs" role="tablist" aria-label={t.tabs} onKeyDown={onKeyDown}>
      {tabs.map((entry) => (
        <button
          key={entry.id}
          type="button"
          role="tab"
          aria-selected={entry.id === activeId}
          tabIndex={entry.id === activeId ? 0 : -1}
          title={entry.title}
          className={entry.running ? 'sk-pulse' : undefined}
          onClick={() => onSelect(entry)}
        >
          {entry.title || t.untitled}
        </button>
      ))}
    </div>
  )
}
