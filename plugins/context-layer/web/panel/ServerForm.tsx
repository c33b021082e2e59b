import { useState, type ReactElement } from 'react'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { Problem } from '../Problem.tsx'
import type { ViewProps } from '../use-view.ts'
import { extensionMessages } from './extension-messages.ts'

interface ServerFormProps extends ViewProps {
  /** The server to edit. */
  initial?: { name: string; text: string }
  onDone: () => void
}

export function ServerForm({ client, conversationId, initial, onDone }: ServerFormProps): ReactElement {
  const t = useTexts(extensionMessages)
  const [name, setName] = useState(initial?.name ?? '')
  const [text, setText] = useState(initial?.text ?? '')
  const { run, isBusy, failure } = useAction()
  const save = (): Promise<void> =>
    client.call('saveServer', { conversationId, name, text, replaced: initial?.name }).then(onDone)
  return (
    <div className="sk-server-form">
      <input
        aria-label={t.name}
        placeholder={t.name}
        value={name}
        autoFocus
        onChange={({ target }) => setName(target.value)}
      />
      <textarea
        aria-label={t.definition}
        placeholder={`${t.definition}\nnpx -y @modelcontextprotocol/server-memory`}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Problem failure={failure} />
      <div className="sk-actions">
        <Button tone="primary" disabled={isBusy || text.trim() === ''} onClick={() => run(save)}>
          {t.save}
        </Button>
        <Button onClick={onDone}>{t.cancel}</Button>
      </div>
    </div>
  )
}
