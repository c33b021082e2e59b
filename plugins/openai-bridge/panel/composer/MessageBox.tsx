import { useRef, type ReactElement } from 'react'
import { CodedError } from '../../../../kit/base/errors.ts'
import { isRunning } from '../../../../kit/chat/transcript.ts'
import { Composer } from '../../../../kit/chat/web/Composer.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { MAX_MESSAGE_LENGTH } from '../../constants.ts'
import { messageText } from '../drafts.ts'
import { panelMessages } from '../messages.ts'
import type { Letter } from '../outbox.ts'
import type { Panel, Screen } from '../panel.ts'
import { AttachButton, AttachedFiles } from './Attachments.tsx'
import { CommandList } from './CommandList.tsx'
import { useUploads } from './use-uploads.ts'

interface MessageBoxProps {
  panel: Panel
  screen: Screen
  /** It stays mounted, so that its uploads go on. */
  isHidden: boolean
}

export function MessageBox({ panel, screen, isHidden }: MessageBoxProps): ReactElement {
  const t = useTexts(panelMessages)
  const { conversation, newIn } = screen
  const { id: conversationId } = conversation
  const field = useRef<HTMLTextAreaElement>(null)
  const snapshot = useObservable(conversation.snapshot)
  const workspaces = useObservable(panel.overview)?.workspaces
  useObservable(panel.drafts.changes)
  const draft = panel.drafts.of(conversationId)
  const workspace = snapshot?.info.workspace ?? workspaces?.find(({ id }) => id === newIn)?.path
  const uploads = useUploads(panel, conversation, workspace)
  const text = messageText(draft)
  const canSend = text !== '' && uploads.running.length === 0

  const send = (delivery: Letter['delivery']): void => {
    if (text.length <= MAX_MESSAGE_LENGTH) panel.send(screen, delivery)
    else conversation.problem.set(new CodedError('too-long', 'The message is too long'))
  }
  const stop = async (): Promise<void> => {
    const { wasRunning, queued } = await panel.call('stop', { conversationId })
    panel.toast.set({ tone: 'info', text: wasRunning ? t.stopped(queued) : t.nothingToStop })
  }
  const setText = (next: string): void => panel.drafts.change(conversationId, { text: next })
  const pickCommand = (line: string): void => {
    setText(line)
    field.current?.focus()
  }
  return (
    <div className="sk-message-box" hidden={isHidden}>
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
        onDraftChange={setText}
        onSend={() => send('send')}
        onStop={() => conversation.attempt(stop())}
        attachments={<AttachedFiles {...{ panel, conversationId, uploads }} files={draft.files} />}
        options={
          <>
            <AttachButton {...{ panel, uploads, workspace }} />
            {canSend &&
              !newIn &&
              (['next-turn', 'next-step'] as const).map((placement) => (
                <button key={placement} type="button" className="sk-text-button" onClick={() => send(placement)}>
                  {t.deliveries[placement]}
                </button>
              ))}
          </>
        }
      />
    </div>
  )
}
