import { useState, type ReactElement } from 'react'
import type { QueuedMessage } from '../../../../kit/dsh/node/inbox.ts'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import type { Conversation } from '../conversation/conversation.ts'
import { messageText } from '../drafts.ts'
import { panelMessages } from '../messages.ts'
import type { Panel } from '../panel.ts'

interface TrayProps {
  panel: Panel
  conversation: Conversation
}

/** What the agent has not seen yet: the host's queue, then what has not reached the host. */
export function Tray({ panel, conversation }: TrayProps): ReactElement | null {
  const t = useTexts(panelMessages)
  const queue = useObservable(conversation.snapshot)?.info.queue ?? []
  const isOnline = useObservable(panel.isOnline)
  useObservable(panel.outbox.changes)
  const letters = panel.outbox.letters.filter(
    ({ id, conversationId }) => conversationId === conversation.id && !queue.some((queued) => queued.id === id),
  )
  const [edit, setEdit] = useState<{ id: string; text: string }>()
  // The agent or the desktop can take a message while it is being edited. The edit must not go with it.
  const isOrphan = edit !== undefined && !queue.some(({ id }) => id === edit.id)
  const count = queue.length + letters.length
  if (count === 0 && !edit) return null

  const { id: conversationId } = conversation
  const save = async ({ id: messageId, text }: { id: string; text: string }): Promise<void> => {
    if (isOrphan) panel.drafts.add(conversationId, { text })
    else await panel.call('editQueued', { conversationId, messageId, text })
    setEdit(undefined)
  }
  const editor = edit && (
    <li key={edit.id}>
      <textarea
        autoFocus
        aria-label={t.editQueued}
        value={edit.text}
        onChange={(event) => setEdit({ ...edit, text: event.currentTarget.value })}
      />
      <small>{isOrphan && t.noLongerQueued}</small>
      <TrayButton label={t.cancel} run={() => setEdit(undefined)} />
      <TrayButton
        label={isOrphan ? t.toComposer : t.save}
        isDisabled={!edit.text.trim()}
        run={() => conversation.attempt(save(edit))}
      />
    </li>
  )
  const row = ({ id: messageId, text, placement, imageCount }: QueuedMessage): ReactElement => (
    <li key={messageId}>
      <p>{[imageCount > 0 && t.images(imageCount), text].filter(Boolean).join(' ')}</p>
      <small>{t.placements[placement]}</small>
      <TrayButton
        label={t.sendNow}
        run={() => conversation.attempt(panel.call('sendQueuedNow', { conversationId, messageId }))}
      />
      <TrayButton label={t.edit} isDisabled={edit !== undefined} run={() => setEdit({ id: messageId, text })} />
      <TrayButton
        label={t.undo}
        run={() => conversation.attempt(panel.call('removeQueued', { conversationId, messageId }))}
      />
    </li>
  )
  return (
    <section className="sk-tray" aria-label={t.tray}>
      {queue.length > 0 && <h2>{t.toSend(count)}</h2>}
      <ul>
        {[...queue.map((message) => (message.id === edit?.id ? editor : row(message))), isOrphan && editor]}
        {letters.map((letter) => (
          <li key={letter.id}>
            <p>{messageText(letter.draft)}</p>
            <small className="sk-pulse">{isOnline ? t.sending : t.waitsForConnection}</small>
            {!letter.wasTried && <TrayButton label={t.edit} run={() => panel.takeBack(letter)} />}
          </li>
        ))}
      </ul>
    </section>
  )
}

function TrayButton({
  label,
  isDisabled,
  run,
}: {
  label: string
  isDisabled?: boolean
  run: () => unknown
}): ReactElement {
  return (
    <button type="button" className="sk-text-button" disabled={isDisabled} onClick={run}>
      {label}
    </button>
  )
}
