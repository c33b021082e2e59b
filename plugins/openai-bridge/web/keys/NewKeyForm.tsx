import { useState, type FormEvent, type ReactElement } from 'react'
import type { Link } from '../../../../kit/chat/link/web/link.ts'
import { FailureNotice } from '../../../../kit/chat/web/FailureNotice.tsx'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import type { Level } from '../../setup-protocol.ts'
import { LevelChoice } from '../LevelChoice.tsx'
import { setupCaller } from '../setup.ts'
import { keyMessages } from './messages.ts'

/** `onEnd` gets the key's secret, or nothing if the user gave up. */
export function NewKeyForm({ link, onEnd }: { link: Link; onEnd: (secret?: string) => void }): ReactElement {
  const t = useTexts(keyMessages)
  const { run, isBusy, failure } = useAction()
  const [name, setName] = useState('')
  const [level, setLevel] = useState<Level>('limited')
  const [isTied, setIsTied] = useState(false)
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    run(() => setupCaller(link)('createKey', { name, level, isTied }).then(onEnd))
  }
  return (
    <form className="sk-form" aria-label={t.newKey} onSubmit={submit}>
      <label className="sk-setting">
        <div>{t.name}</div>
        <input
          autoFocus
          maxLength={60}
          placeholder="Chatbox"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <LevelChoice level={level} hints={t.levelHints} onChange={setLevel} />
      <label className="sk-choice">
        <input type="checkbox" checked={isTied} onChange={(event) => setIsTied(event.target.checked)} />
        {t.tie}
        <span>{t.tieHint}</span>
      </label>
      <FailureNotice failure={failure} />
      <footer>
        <Button type="submit" tone="primary" disabled={isBusy || name.trim() === ''}>
          {t.create}
        </Button>
        <Button onClick={() => onEnd()}>{t.cancel}</Button>
      </footer>
    </form>
  )
}
