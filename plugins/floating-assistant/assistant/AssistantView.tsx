import { ExternalLink, History, Pin, SquarePen, X } from 'lucide-react'
import type { KeyboardEvent, MouseEvent, ReactElement } from 'react'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import { IconButton } from '../../../kit/ui/IconButton.tsx'
import { belongsToInputMethod, isAppleDevice } from '../../../kit/ui/keys.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { matchesShortcut } from '../../../kit/ui/shortcut.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { ACTIONS, type Assistant } from './assistant.ts'
import { withoutQuoteMark } from './clip.ts'
import { ConversationList } from './ConversationList.tsx'
import { Dock } from './Dock.tsx'
import { assistantMessages } from './messages.ts'
import { Turns } from './Turns.tsx'
import { VoiceBar } from './voice/VoiceBar.tsx'
import './assistant.css'

/** The same in the host's page and in the resident window. */
export function AssistantView({ assistant }: { assistant: Assistant }): ReactElement {
  const t = useTexts(assistantMessages)
  const { id, title, transcript } = useObservable(assistant.conversation)
  const isPinned = useObservable(assistant.isPinned)
  const failure = useObservable(assistant.failure)
  const outage = useObservable(assistant.link.outage)
  const isListing = useObservable(assistant.isListing)
  const { surface, voice } = assistant
  const talkKey = useObservable(assistant.state)?.settings.talkShortcut ?? ''

  const keys: Record<string, (event: KeyboardEvent) => unknown> = {
    'Alt+N': () => assistant.open(),
    'Alt+C': () => assistant.copyAnswer(),
    ...Object.fromEntries(ACTIONS.map((action, index) => [`Alt+${index + 1}`, () => assistant.act(action)])),
    [talkKey]: ({ repeat, timeStamp }) => repeat || voice.press(timeStamp),
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || belongsToInputMethod(event.nativeEvent)) return
    const back = (): unknown => voice.escape() || (isListing ? assistant.isListing.set(false) : surface.hide())
    const pressed = Object.keys(keys).find((shortcut) => matchesShortcut(shortcut, event, isAppleDevice()))
    const action = event.key === 'Escape' ? back : pressed && keys[pressed]
    if (!action) return
    event.preventDefault()
    event.stopPropagation()
    action(event)
  }

  return (
    <section
      className="sk-assistant"
      role="dialog"
      aria-label={t.assistant}
      tabIndex={-1}
      onClickCapture={keepFocus}
      onKeyDown={onKeyDown}
      onKeyUp={({ timeStamp }) => voice.release(timeStamp)}
    >
      <header>
        <h2>{withoutQuoteMark(title) || t.assistant}</h2>
        <IconButton
          icon={SquarePen}
          label={t.newConversation}
          aria-keyshortcuts="Alt+N"
          onClick={() => assistant.open()}
        />
        <IconButton
          icon={History}
          label={t.earlier}
          aria-pressed={isListing}
          onClick={() => assistant.isListing.set(!isListing)}
        />
        <IconButton
          icon={ExternalLink}
          label={t.openInMain}
          disabled={transcript.length === 0}
          onClick={() => void assistant.attempt(() => surface.openInMain(id).then(surface.hide))}
        />
        <IconButton
          icon={Pin}
          label={t.pin}
          aria-pressed={isPinned}
          onClick={() => assistant.isPinned.set(!isPinned)}
        />
        <IconButton icon={X} label={t.hide} onClick={surface.hide} />
      </header>
      {isListing ? <ConversationList assistant={assistant} /> : <Turns key={id} assistant={assistant} />}
      <FailureNotice failure={outage ?? failure} texts={t.failures} />
      <VoiceBar assistant={assistant} />
      <Dock assistant={assistant} />
    </section>
  )
}

/** Most buttons go when they are used, and would take the focus, and so the window's keys, with them. */
function keepFocus({ target, currentTarget: dialog, detail }: MouseEvent<HTMLElement>): void {
  const button = (target as Element).closest('button')
  const isByKeyboard = detail === 0
  if (!button || (isByKeyboard && !button.closest('.sk-notice, nav'))) return
  dialog.querySelector<HTMLElement>('.sk-composer textarea, .sk-assistant-request')?.focus()
}
