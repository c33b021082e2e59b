import {
  useCallback,
  useEffect,
  useRef,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
} from 'react'
import type { Answer, Interaction } from '../../../kit/chat/interactions.ts'
import { isRunning } from '../../../kit/chat/transcript.ts'
import { Composer } from '../../../kit/chat/web/Composer.tsx'
import { RequestView } from '../../../kit/chat/web/requests/RequestView.tsx'
import { modelKey } from '../../../kit/dsh/model-key.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { useLoaded } from '../../../kit/ui/use-loaded.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { Assistant } from './assistant.ts'
import { clipOfImage } from './clip.ts'
import { ClipCard } from './ClipCard.tsx'
import { assistantMessages } from './messages.ts'
import { ModelPicker } from './ModelPicker.tsx'
import { TalkButton } from './voice/TalkButton.tsx'

/** The message box, or the approval or question that takes its place. */
export function Dock({ assistant }: { assistant: Assistant }): ReactElement {
  const t = useTexts(assistantMessages)
  const { id } = useObservable(assistant.conversation)
  const pending = useObservable(assistant.state)?.pending ?? []
  const request = pending.find(({ conversationId }) => conversationId === id)
  const other = pending.find(({ conversationId }) => conversationId !== id)
  return (
    <>
      {other && (
        <Notice tone="warning" action={{ label: t.show, run: () => assistant.open(other.conversationId) }}>
          {t.otherWaits}
        </Notice>
      )}
      {request ? <Request key={request.id} {...{ assistant, request }} /> : <MessageBox assistant={assistant} />}
    </>
  )
}

function Request({ assistant, request }: { assistant: Assistant; request: Interaction }): ReactElement {
  const [begun, onChange] = useState<Answer[]>()
  const card = useRef<HTMLDivElement>(null)
  // The message box has gone with the focus, and Escape would no longer arrive.
  useEffect(() => {
    if (card.current?.ownerDocument.activeElement?.tagName === 'BODY') card.current.focus()
  }, [])
  return (
    <div ref={card} className="sk-assistant-request" tabIndex={-1}>
      <RequestView {...{ request, begun, onChange }} call={assistant.call} onStop={() => void assistant.stop()} />
    </div>
  )
}

function MessageBox({ assistant }: { assistant: Assistant }): ReactElement {
  const t = useTexts(assistantMessages)
  const field = useRef<HTMLTextAreaElement>(null)
  const { id, transcript } = useObservable(assistant.conversation)
  const [draft, clip] = [useObservable(assistant.draft), useObservable(assistant.clip)]
  const [isShown, isSending] = [useObservable(assistant.isShown), useObservable(assistant.isSending)]
  const settings = useObservable(assistant.state)?.settings
  const models = useLoaded(
    useCallback(() => assistant.call('models', {}), [assistant]),
    isShown,
  ).value
  useEffect(() => field.current?.focus(), [id, isShown, clip])

  const model = models?.options.find((option) => modelKey(option) === (settings?.model || models.usual))
  const setModel = (key: string, reasoningEffort = ''): void =>
    void assistant.attempt(() => assistant.call('setModel', { model: key, reasoningEffort }))
  const isBlind = clip?.kind === 'image' && model?.acceptsImages === false
  const seeing = models?.options.find(({ acceptsImages }) => acceptsImages)
  const running = isRunning(transcript)

  const onKeyDown = ({ key, repeat }: KeyboardEvent): void => {
    if (key === 'Backspace' && draft === '' && !repeat) assistant.clip.set(undefined)
  }
  const onPaste = ({ clipboardData: { files, types } }: ClipboardEvent): void => {
    const image = types.includes('text/plain') ? undefined : [...files].find(({ type }) => type.startsWith('image/'))
    if (image) void assistant.attempt(async () => assistant.clip.set(await clipOfImage(image)))
  }
  return (
    <div className="sk-assistant-box" {...{ onKeyDown, onPaste }}>
      {isBlind && (
        <Notice tone="warning" action={seeing && { label: t.use(seeing.name), run: () => setModel(modelKey(seeing)) }}>
          {seeing ? t.takesNoImages(model.name) : t.noneTakesImages}
        </Notice>
      )}
      <Composer
        {...{ field, draft, running }}
        label={t.message}
        placeholder={clip ? t.askAboutClip : t.ask}
        canSend={!running && !isSending && !isBlind && (draft.trim() !== '' || clip !== undefined)}
        attachments={clip && <ClipCard {...{ assistant, clip }} isDisabled={running || isSending || isBlind} />}
        options={
          settings && (
            <>
              {models && <ModelPicker {...{ models, model, setModel }} effort={settings.reasoningEffort} />}
              <TalkButton voice={assistant.voice} shortcut={settings.talkShortcut} />
            </>
          )
        }
        onDraftChange={(text) => assistant.draft.set(text)}
        onSend={() => void assistant.send()}
        onStop={() => void assistant.stop()}
      />
    </div>
  )
}
