import { useId, useState, type ReactElement } from 'react'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { Problem } from '../Problem.tsx'
import type { ViewProps } from '../use-view.ts'
import { panelMessages } from './messages.ts'

/** By conversation, so that closing the panel loses no typing. */
const drafts = new Map<string, string>()

export function Instructions({ client, conversationId, saved }: ViewProps & { saved: string }): ReactElement {
  const t = useTexts(panelMessages)
  const id = useId()
  const [draft, setDraft] = useState(drafts.get(conversationId))
  const { run, isBusy, failure } = useAction()
  const instructions = draft ?? saved
  const save = async (): Promise<void> => {
    await client.call('setInstructions', { conversationId, instructions })
    drafts.delete(conversationId)
  }
  return (
    <section className="sk-instructions">
      <label htmlFor={id}>{t.instructions}</label>
      <textarea
        id={id}
        value={instructions}
        placeholder={t.instructionsExample}
        onChange={({ target: { value } }) => {
          drafts.set(conversationId, value)
          setDraft(value)
        }}
      />
      {instructions !== saved && (
        <Button tone="primary" disabled={isBusy} onClick={() => run(save)}>
          {t.save}
        </Button>
      )}
      <Problem failure={failure} />
    </section>
  )
}
