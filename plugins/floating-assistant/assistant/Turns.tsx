import { useCallback, useMemo, type ReactElement } from 'react'
import { shorten } from '../../../kit/base/text.ts'
import { TranscriptView } from '../../../kit/chat/web/TranscriptView.tsx'
import type { TurnExtras } from '../../../kit/chat/web/TurnView.tsx'
import { withAlt } from '../../../kit/ui/keys.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { TextButton } from '../../../kit/ui/TextButton.tsx'
import { useLoaded } from '../../../kit/ui/use-loaded.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { Assistant } from './assistant.ts'
import { dataUrlOf } from './clip.ts'
import { assistantMessages } from './messages.ts'

export function Turns({ assistant }: { assistant: Assistant }): ReactElement {
  const t = useTexts(assistantMessages)
  const { id: conversationId, transcript, hasOlder, position } = useObservable(assistant.conversation)
  const hasMemory = useObservable(assistant.state)?.hasMemory ?? true
  const hasClip = useObservable(assistant.clip) !== undefined
  const copied = useObservable(assistant.copied)
  const hasFailed = transcript.at(-1)?.outcome?.status === 'failed'
  const extras = useMemo((): TurnExtras => {
    const renderImage = (id: string): ReactElement => <SentImage key={id} {...{ assistant, conversationId, id }} />
    return {
      renderAttachment: renderImage,
      renderPrompt,
      retry: hasFailed ? () => void assistant.retry() : undefined,
      details: { load: (ref) => assistant.call('details', { conversationId, ref }), renderImage },
      renderActions: (answer) =>
        answer === copied ? <small role="status">{t.copied}</small> : <kbd>{withAlt('C')}</kbd>,
    }
  }, [assistant, conversationId, copied, hasFailed, t])

  return (
    <>
      {!hasMemory && <p className="sk-assistant-hint">{t.memoryIsOff}</p>}
      {transcript.length === 0 ? (
        <p className="sk-assistant-blank">{!hasClip && t.blank}</p>
      ) : (
        <TranscriptView
          {...{ transcript, position, extras }}
          header={hasOlder && <TextButton onClick={() => void assistant.loadOlder()}>{t.older}</TextButton>}
        />
      )}
    </>
  )
}

function SentImage({
  assistant,
  conversationId,
  id,
}: {
  assistant: Assistant
  conversationId: string
  id: string
}): ReactElement | undefined {
  const t = useTexts(assistantMessages)
  const { value } = useLoaded(
    useCallback(() => assistant.call('image', { conversationId, id }), [assistant, conversationId, id]),
  )
  return value && <img className="sk-assistant-image" alt={t.image} src={dataUrlOf(value)} />
}

/** What was copied can be pages long, and the answer is what the window is for. */
function renderPrompt(text: string): ReactElement {
  const [quote = ''] = /^(>.*\n?)*/.exec(text) ?? []
  return (
    <>
      {quote && <q className="sk-sent-clip">{shorten(quote.replace(/^> ?/gm, '').trim(), 300)}</q>}
      {text.slice(quote.length).trim()}
    </>
  )
}
