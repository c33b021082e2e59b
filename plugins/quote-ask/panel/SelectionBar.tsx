import { useEffect, useState, type ReactElement } from 'react'
import { Button } from '../../../kit/ui/Button.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import type { Passage } from '../protocol.ts'
import type { Actions } from '../web/actions.ts'
import { quoteAskMessages } from '../web/messages.ts'

/** Some browsers clear the selection at the start of a tap, so the bar outlasts it by the length of one. */
const LINGER_MS = 300

/** At the bottom, clear of the browser's own menu, which sits on the selection. */
export function SelectionBar({ actions }: { actions: Actions }): ReactElement | null {
  const t = useTexts(quoteAskMessages)
  const [passages, setPassages] = useState<Passage[]>([])
  useEffect(() => {
    let clearing: ReturnType<typeof setTimeout> | undefined
    const update = (): void => {
      clearTimeout(clearing)
      const selected = actions.selection()
      if (selected.length > 0) setPassages(selected)
      else clearing = setTimeout(() => setPassages(selected), LINGER_MS)
    }
    update()
    document.addEventListener('selectionchange', update)
    const stopWatching = actions.pane.conversationId.subscribe(() => setPassages([]))
    return () => {
      clearTimeout(clearing)
      document.removeEventListener('selectionchange', update)
      stopWatching()
    }
  }, [actions])
  if (passages.length === 0) return null

  const pick = (action: 'ask' | 'addToConversation' | 'explain' | 'translate'): void => {
    getSelection()?.removeAllRanges()
    setPassages([])
    actions[action](passages)
    // The sheet takes the lower part of the screen, which may be where the selection was. A frame lays it out.
    if (action !== 'addToConversation') requestAnimationFrame(() => setTimeout(() => actions.showSource(passages)))
  }
  return (
    <div
      className="sk-selection-bar"
      role="toolbar"
      aria-label={t.menu}
      onMouseDown={(event) => event.preventDefault()}
    >
      {(['ask', 'addToConversation', 'explain', 'translate'] as const).map((action) => (
        <Button key={action} tone={action === 'ask' ? 'primary' : undefined} onClick={() => pick(action)}>
          {t[action]}
        </Button>
      ))}
    </div>
  )
}
