import { Check, CircleAlert, Copy } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { copyText } from './clipboard.ts'
import { IconButton } from './IconButton.tsx'
import { isTouchScreen } from './keys.ts'
import { useTexts } from './locale.ts'
import { uiMessages } from './messages.ts'

const RESULT_SHOWN_MS = { copied: 2000, copyFailed: 5000 }
const ICONS = { copy: Copy, copied: Check, copyFailed: CircleAlert }

export function CopyButton({ text, label }: { text: string; label?: string }): ReactElement {
  const t = useTexts(uiMessages)
  const [state, setState] = useState<keyof typeof ICONS>('copy')
  useEffect(() => {
    if (state === 'copy') return
    const timer = setTimeout(() => setState('copy'), RESULT_SHOWN_MS[state])
    return () => clearTimeout(timer)
  }, [state])
  const copy = (): void => void copyText(text).then((copied) => setState(copied ? 'copied' : 'copyFailed'))
  const name = state === 'copy' ? (label ?? t.copy) : t[state]
  return (
    <span className="sk-copy">
      <IconButton icon={ICONS[state]} label={name} size={15} onClick={copy} />
      {/* A touch screen has no tooltip. */}
      {state === 'copyFailed' && isTouchScreen() && <span role="alert">{t.selectByHand}</span>}
    </span>
  )
}
