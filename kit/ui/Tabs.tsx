import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react'
import { indexAfterKey } from './keys.ts'
import './tabs.css'

interface TabsProps<Id> {
  label: string
  tabs: { id: Id; title: string; className?: string }[]
  activeId: Id
  onSelect: (id: Id) => void
}

export function Tabs<Id extends string>({ label, tabs, activeId, onSelect }: TabsProps<Id>): ReactElement {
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
    onSelect(next.id)
    strip.current?.querySelectorAll('button')[index]?.focus()
  }

  return (
    <div ref={strip} className="sk-tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map(({ id, title, className }) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === activeId}
          tabIndex={id === activeId ? 0 : -1}
          {...{ title, className }}
          onClick={() => onSelect(id)}
        >
          {title}
        </button>
      ))}
    </div>
  )
}
