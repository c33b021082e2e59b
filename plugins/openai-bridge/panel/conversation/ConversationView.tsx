import { useEffect, useMemo, useRef, type ReactElement } from 'react'
import { chatMessages } from '../../../../kit/chat/web/messages.ts'
import { TranscriptView } from '../../../../kit/chat/web/TranscriptView.tsx'
import type { TurnExtras } from '../../../../kit/chat/web/TurnView.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { SelectSetting } from '../../../../kit/ui/SelectSetting.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { useLatch } from '../../../../kit/ui/use-latch.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { API_PATH } from '../../constants.ts'
import { explain } from '../failures.ts'
import { panelMessages } from '../messages.ts'
import type { Panel, Screen } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import type { Conversation } from './conversation.ts'

/** Older turns are fetched when the reader is this near to the top. */
const FETCH_AHEAD = '400px 0px'

export function ConversationView({ panel, screen }: { panel: Panel; screen: Screen }): ReactElement {
  const t = useTexts(chatMessages)
  const { conversation, newIn } = screen
  const snapshot = useObservable(conversation.snapshot)
  const absence = useObservable(conversation.absence)
  useObservable(panel.outbox.changes)
  const extras = useMemo(() => extrasFor(panel, conversation.id), [conversation, panel])

  if (snapshot && snapshot.transcript.length > 0) {
    const header = <OlderTurns panel={panel} conversation={conversation} />
    return <TranscriptView {...{ extras, header }} transcript={snapshot.transcript} position={conversation.position} />
  }
  if (newIn) return <NewConversation panel={panel} conversation={conversation} workspaceId={newIn} />
  const isOnItsWay = panel.outbox.letters.some(({ conversationId }) => conversationId === conversation.id)
  return (
    <div className="sk-blank">
      {!isOnItsWay && <Problem failure={absence} />}
      {!snapshot && !absence && <span className="sk-pulse">{t.loading}</span>}
    </div>
  )
}

function extrasFor({ call }: Panel, conversationId: string): TurnExtras {
  const renderImage = (id: string): ReactElement => <StoredImage key={id} session={conversationId} id={id} />
  return {
    renderAttachment: renderImage,
    details: { load: (ref) => call('details', { conversationId, ref }), renderImage },
  }
}

function StoredImage(image: { session: string; id: string }): ReactElement {
  const t = useTexts(panelMessages)
  const url = `${API_PATH}/image?${new URLSearchParams(image).toString()}`
  return (
    <a className="sk-stored-image" href={url} target="_blank" rel="noreferrer">
      <img src={url} alt={t.image} loading="lazy" />
    </a>
  )
}

function NewConversation({
  panel,
  conversation,
  workspaceId,
}: {
  panel: Panel
  conversation: Conversation
  workspaceId: string
}): ReactElement {
  const t = useTexts(panelMessages)
  const workspaces = useObservable(panel.overview)?.workspaces
  useObservable(panel.drafts.changes)
  const hasFiles =
    useObservable(conversation.uploads.running).length + panel.drafts.of(conversation.id).files.length > 0
  const hasOptions = useObservable(conversation.snapshot) !== undefined
  const move = (id: string): void => {
    panel.moveNewTo(id)
    if (hasFiles || hasOptions) panel.toast.set({ tone: 'error', text: t.staysBehind })
  }
  return (
    <div className="sk-blank">
      <h2>{t.greeting}</h2>
      {workspaces && (
        <SelectSetting
          label={t.workspace}
          value={workspaceId}
          options={workspaces.map(({ id, title }) => ({ value: id, label: title }))}
          onChange={move}
        />
      )}
    </div>
  )
}

function OlderTurns({ panel, conversation }: { panel: Panel; conversation: Conversation }): ReactElement {
  const t = useTexts(panelMessages)
  const { transcript, hasOlder } = useObservable(conversation.snapshot) ?? {}
  const isOnline = useObservable(panel.isOnline)
  const { run, isBusy, failure } = useAction()
  const row = useRef<HTMLDivElement>(null)
  // The row stays when the last of them are in, or the turns below would move.
  const hadOlder = useLatch(hasOlder === true)
  const firstId = transcript?.[0]?.id
  useEffect(() => {
    if (!row.current || !hasOlder || !isOnline) return
    const onSight = (entries: IntersectionObserverEntry[]): void => {
      if (entries.at(-1)?.isIntersecting) run(() => conversation.loadOlder())
    }
    const sight = new IntersectionObserver(onSight, {
      root: row.current.closest('.sk-transcript-scroller'),
      rootMargin: FETCH_AHEAD,
    })
    sight.observe(row.current)
    return () => sight.disconnect()
  }, [conversation, firstId, hasOlder, isOnline, run])
  return (
    <div ref={row} className="sk-older" hidden={!hadOlder}>
      {hasOlder && (
        <button type="button" className={isBusy ? 'sk-pulse' : ''} onClick={() => run(() => conversation.loadOlder())}>
          {failure ? explain(failure) : t.olderTurns}
        </button>
      )}
    </div>
  )
}
