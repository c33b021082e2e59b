import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { shorten } from '../../../kit/base/text.ts'
import { IconButton } from '../../../kit/ui/IconButton.tsx'
import { withAlt } from '../../../kit/ui/keys.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { ACTIONS, type Assistant } from './assistant.ts'
import { dataUrlOf, type Clip } from './clip.ts'
import { assistantMessages } from './messages.ts'

const PREVIEW_LENGTH = 300

export function ClipCard({
  assistant,
  clip,
  isDisabled,
}: {
  assistant: Assistant
  clip: Clip
  isDisabled: boolean
}): ReactElement {
  const t = useTexts(assistantMessages)
  return (
    <div className="sk-clip" role="group" aria-label={t.clipboard}>
      <div>
        {clip.kind === 'text' ? (
          <p>{shorten(clip.text.trim(), PREVIEW_LENGTH)}</p>
        ) : (
          <img alt={t.image} src={dataUrlOf(clip)} />
        )}
        <IconButton icon={X} size={14} label={t.removeClip} onClick={() => assistant.clip.set(undefined)} />
      </div>
      <menu>
        {ACTIONS.map((action, index) => (
          <button
            key={action}
            type="button"
            disabled={isDisabled}
            aria-keyshortcuts={`Alt+${index + 1}`}
            onClick={() => void assistant.act(action)}
          >
            {t.actions[action]}
            <kbd aria-hidden>{withAlt(index + 1)}</kbd>
          </button>
        ))}
      </menu>
    </div>
  )
}
