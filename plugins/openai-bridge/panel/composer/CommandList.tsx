import { useCallback, type ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useLoaded } from '../../../../kit/ui/use-loaded.ts'
import { panelMessages } from '../messages.ts'
import type { Panel, Screen } from '../panel.ts'

interface CommandListProps {
  panel: Panel
  screen: Screen
  typed: string
  onPick: (line: string) => void
}

export function CommandList({ panel, screen, typed, onPick }: CommandListProps): ReactElement | null {
  const t = useTexts(panelMessages)
  const load = useCallback(async () => {
    await panel.ensureExists(screen)
    return panel.call('commands', { conversationId: screen.conversation.id })
  }, [panel, screen])
  const matching = useLoaded(load).value?.filter(({ name }) => `/${name}`.startsWith(typed.toLowerCase())) ?? []
  if (matching.length === 0) return null
  return (
    <ul className="sk-commands" aria-label={t.commands}>
      {matching.map(({ name, description, hint }) => (
        <li key={name}>
          <button type="button" className="sk-row" onClick={() => onPick(`/${name} `)}>
            <code>{`/${name} ${hint ?? ''}`}</code>
            <small>{description}</small>
          </button>
        </li>
      ))}
    </ul>
  )
}
