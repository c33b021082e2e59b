import { useRef, type ReactElement } from 'react'
import { CodedError } from '../../../../kit/base/errors.ts'
import { isRunning } from '../../../../kit/chat/transcript.ts'
import { Composer } from '../../../../kit/chat/web/Composer.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { TextButton } from '../../../../kit/ui/TextButton.tsx'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { MAX_MESSAGE_LENGTH } from '../../constants.ts'
import { messageText } from '../drafts.ts'
import { panelMessages } from '../messages.ts'
import type { Letter } from '../outbox.ts'
import type { Panel, Screen } from '../panel.ts'
import { AttachButton, AttachedFiles } from './Attachments.tsx'
import { CommandList } from './CommandList.tsx'

export function MessageBox({ panel, screen }: { panel: Panel; screen: Screen }): ReactElement {
  const t = useTexts(panelMessages)
  const { conversation, newIn } = screen
  const { id: conversationId } = conversation
  const field = useRef<HTMLTextAreaElement>(null)
  const snapshot = useObservable(conversation.snapshot)
  const workspaces = useObservable(panel.overview)?.workspaces
  useObservable(panel.drafts.changes)
  const draft = panel.drafts.of(conversationId)
  const workspace = snapshot?.info.workspace ?? workspaces?.find(({ id }) => id === newIn)?.path
  const uploads = useObservable(conversation.uploads.running)
  const text = messageText(draft)
  const canSend = text !== '' && uploads.length === 0

  const send = (delivery: Letter['delivery']): void => {
    if (text.length <= MAX_MESSAGE_LENGTH) panel.send(screen, delivery)
    else conversation.problem.set(new CodedError('too-long', 'The message is too long'))
  }
  const setText = (next: string): void => panel.drafts.change(conversationId, { text: next })
  const pickCommand = (line: string): void => {
    setText(line)
    field.current?.focus()
  }
  return (
    <div className="sk-message-box">
      {/^\/[\w-]*$/.test(draft.text) && (
        <CommandList panel={panel} screen={screen} typed={draft.text} onPick={pickCommand} />
      )}
      <Composer
        field={field}
        label={t.message}
        placeholder={t.placeholder}
        draft={draft.text}
        running={snapshot !== undefined && isRunning(snapshot.transcript)}
        canSend={canSend}
        hasQueue
        onDraftChange={setText}
        onSend={() => send('send')}
        onStop={() => panel.stop(conversationId)}
        attachments={<AttachedFiles {...{ panel, conversation }} files={draft.files} />}
        options={
          <>
            <AttachButton {...{ panel, conversation, workspace }} />
            {canSend &&
              !newIn &&
              (['next-turn', 'next-step'] as const).map((placement) => (
                <TextButton key={placement} onClick={() => send(placement)}>
                  {t.deliveries[placement]}
                </TextButton>
              ))}
          </>
        }
      />
    </div>
  )
}
