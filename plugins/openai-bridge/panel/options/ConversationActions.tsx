import { GitFork, Pencil } from 'lucide-react'
import { useState, type FormEvent, type ReactElement } from 'react'
import { shorten } from '../../../../kit/base/text.ts'
import { Button } from '../../../../kit/ui/Button.tsx'
import { focusOnMount } from '../../../../kit/ui/fields.ts'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { panelMessages } from '../messages.ts'
import type { Panel } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { optionMessages } from './messages.ts'

/** Leaves room for the words that mark a fork. */
const FORKED_TITLE_LENGTH = 60

interface ConversationActionsProps {
  panel: Panel
  conversationId: string
  title: string
}

export function ConversationActions({ panel, conversationId, title }: ConversationActionsProps): ReactElement {
  const t = useTexts(optionMessages)
  const { save, untitled } = useTexts(panelMessages)
  const { run, isBusy, failure } = useAction()
  const [edit, setEdit] = useState<string>()
  const rename = (event: FormEvent): void => {
    event.preventDefault()
    run(() => panel.call('rename', { conversationId, title: edit ?? '' }).then(() => setEdit(undefined)))
  }
  const fork = async (): Promise<void> => {
    const made = await panel.call('fork', {
      conversationId,
      title: t.forkOf(shorten(title || untitled, FORKED_TITLE_LENGTH)),
    })
    panel.open(made.conversationId)
  }
  return (
    <div className="sk-conversation-actions">
      {edit === undefined ? (
        <div className="sk-button-row">
          <Button icon={Pencil} onClick={() => setEdit(title)}>
            {t.rename}
          </Button>
          <Button icon={GitFork} disabled={isBusy} onClick={() => run(fork)}>
            {t.fork}
          </Button>
        </div>
      ) : (
        <form className="sk-button-row" onSubmit={rename}>
          <input
            ref={focusOnMount}
            aria-label={t.title}
            maxLength={200}
            value={edit}
            onChange={(event) => setEdit(event.currentTarget.value)}
          />
          <Button type="submit" tone="primary" disabled={isBusy || edit.trim() === ''}>
            {save}
          </Button>
        </form>
      )}
      <Problem failure={failure} />
    </div>
  )
}
