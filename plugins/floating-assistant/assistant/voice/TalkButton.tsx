import { Mic } from 'lucide-react'
import type { ReactElement } from 'react'
import { IconButton } from '../../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { voiceMessages } from './messages.ts'
import type { Voice } from './voice.ts'
import './voice.css'

export function TalkButton({ voice, shortcut }: { voice: Voice; shortcut: string }): ReactElement {
  const t = useTexts(voiceMessages)
  const { phase } = useObservable(voice.dictation.state)
  return (
    <IconButton
      className="sk-talk"
      icon={Mic}
      size={18}
      label={t.talk}
      title={t.talkHint(shortcut)}
      aria-keyshortcuts={shortcut}
      aria-pressed={voice.dictation.isListening}
      aria-disabled={phase === 'transcribing'}
      onPointerDown={({ button, currentTarget, pointerId, timeStamp }) => {
        if (button !== 0) return
        currentTarget.setPointerCapture(pointerId)
        voice.press(timeStamp)
      }}
      onPointerUp={({ timeStamp }) => voice.release(timeStamp)}
      // The message box keeps the focus.
      onMouseDown={(event) => event.preventDefault()}
      // A keyboard or a screen reader clicks without a pointer.
      onClick={({ detail, timeStamp }) => {
        if (detail !== 0) return
        voice.press(timeStamp)
        voice.release(timeStamp)
      }}
    />
  )
}
