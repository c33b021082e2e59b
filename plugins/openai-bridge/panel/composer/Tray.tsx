import type { ReactElement } from 'react'
import type { QueuedMessage } from '../../../../kit/dsh/node/inbox.ts'
import { focusOnMount } from '../../../../kit/ui/fields.ts'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { TextButton } from '../../../../kit/ui/TextButton.tsx'
import { useArmed } from '../../../../kit/ui/use-armed.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import type { Conversation } from '../conversation/conversation.ts'
import { messageText } from '../drafts.ts'
import { panelMessages } from '../messages.ts'
import type { Panel } from '../panel.ts'
import { StoredItems } from '../stored-items.ts'

interface Edit {
  id: string
  text: string
}

/** By conversation. */
const edits = new StoredItems<Edit>('edit')

interface TrayProps {
  panel: Panel
  conversation: Conversation
}

/** What the agent has not seen yet: the host's queue, then what has not reached the host. */
export function Tray({ panel, conversation }: TrayProps): ReactElement | null {
  const t = useTexts(panelMessages)
  const info = useObservable(conversation.snapshot)?.info
  const queue = info?.queue ?? []
  const isOnline = useObservable(panel.isOnline)
  useObservable(panel.outbox.changes)
  const letters = panel.outbox.letters.filter(
    ({ id, conversationId }) => conversationId === conversation.id && !queue.some((queued) => queued.id === id),
  )
  const edit = useObservable(edits.items).get(conversation.id)
  const setEdit = (next: Edit | undefined): void => edits.set(conversation.id, next)
  const isArmed = useArmed(queue.map(({ id }) => id).join())
  // The agent or the desktop can take a message while it is being edited. The edit must not go with it.
  const isOrphan = edit !== undefined && info !== undefined && !queue.some(({ id }) => id === edit.id)
  const count = queue.length + letters.length
  if (count === 0 && !isOrphan) return null

  const { id: conversationId } = conversation
  const save = async ({ id: messageId, text }: Edit): Promise<void> => {
    if (isOrphan) panel.drafts.add(conversationId, { text })
    else await panel.call('editQueued', { conversationId, messageId, text })
    setEdit(undefined)
  }
  const editor = edit && (
    <li key={edit.id}>
      <textarea
        ref={focusOnMount}
        aria-label={t.editQueued}
        value={edit.text}
        onChange={(event) => setEdit({ ...edit, text: event.currentTarget.value })}
      />
      <small>{isOrphan && t.noLongerQueued}</small>
      <TextButton onClick={() => setEdit(undefined)}>{t.cancel}</TextButton>
      <TextButton disabled={!edit.text.trim()} onClick={() => conversation.attempt(save(edit))}>
        {isOrphan ? t.toComposer : t.save}
      </TextButton>
    </li>
  )
  const row = ({ id: messageId, text, placement, imageCount }: QueuedMessage): ReactElement => (
    <li key={messageId}>
      <p>{[imageCount > 0 && t.images(imageCount), text].filter(Boolean).join(' ')}</p>
      <small>{t.placements[placement]}</small>
      <TextButton
        disabled={!isArmed}
        onClick={() => conversation.attempt(panel.call('sendQueuedNow', { conversationId, messageId }))}
      >
        {t.sendNow}
      </TextButton>
      <TextButton disabled={edit !== undefined} onClick={() => setEdit({ id: messageId, text })}>
        {t.edit}
      </TextButton>
      <TextButton
        disabled={!isArmed}
        onClick={() => conversation.attempt(panel.call('removeQueued', { conversationId, messageId }))}
      >
        {t.undo}
      </TextButton>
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
            {!letter.wasTried && <TextButton onClick={() => panel.takeBack(letter)}>{t.edit}</TextButton>}
          </li>
        ))}
      </ul>
    </section>
  )
}
