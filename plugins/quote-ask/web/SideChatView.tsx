import { useEffect, useMemo, type ReactElement, type RefObject } from 'react'
import type { ChatEvent } from '../../../kit/chat/events.ts'
import { isRunning, reduceTranscript } from '../../../kit/chat/transcript.ts'
import { Composer } from '../../../kit/chat/web/Composer.tsx'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import { explainFailure } from '../../../kit/chat/web/messages.ts'
import { TranscriptView } from '../../../kit/chat/web/TranscriptView.tsx'
import type { TurnExtras } from '../../../kit/chat/web/TurnView.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import type { Actions } from './actions.ts'
import { AnswerActions } from './AnswerActions.tsx'
import { quoteAskFailures, quoteAskMessages } from './messages.ts'
import { ModelPicker } from './ModelPicker.tsx'
import { AskedQuote, QuoteChips } from './Quotes.tsx'
import type { Tab } from './tab.ts'

const CUT_OFF: ChatEvent = { type: 'turn-ended', outcome: { status: 'stopped' } }

interface SideChatViewProps {
  tab: Tab
  ended: boolean
  field: RefObject<HTMLTextAreaElement>
  actions: Actions
}

export function SideChatView({ tab, ended, field, actions }: SideChatViewProps): ReactElement {
  const t = useTexts(quoteAskMessages)
  const failureTexts = useTexts(quoteAskFailures)
  const { transcript, quotes, model, trimmedMessages } = useObservable(tab.state)
  const draft = useObservable(tab.draft)
  const failure = useObservable(tab.failure)
  const outage = useObservable(actions.pane.link.outage)
  useEffect(() => tab.follow(), [tab])

  const extras = useMemo(
    (): TurnExtras => ({
      renderAttachment: (id) => (
        <AskedQuote key={id} quote={quotes.find((quote) => quote.id === id)} actions={actions} />
      ),
      renderActions: (answer, turnIndex) => <AnswerActions {...{ answer, turnIndex, tab, ended, actions }} />,
      retry: ended ? undefined : () => actions.pane.keepingFocus(() => tab.retry()),
      failureTexts,
    }),
    [actions, ended, failureTexts, quotes, tab],
  )
  // An answer that the restart cut off must not look as if it were still coming.
  const shown = ended && isRunning(transcript) ? reduceTranscript(transcript, CUT_OFF) : transcript
  const removedCount = quotes.filter(({ status }) => status === 'removed').length

  return (
    <div className="sk-side-chat" role="tabpanel">
      {shown.length > 0 ? (
        <TranscriptView transcript={shown} position={tab.readingPosition} extras={extras} />
      ) : (
        <p className="sk-blank-hint">{!ended && t.blankHint}</p>
      )}
      {ended ? (
        <div className="sk-side-chat-footer">
          <Notice tone="warning" action={{ label: t.newChat, run: () => actions.ask() }}>
            {t.ended}
          </Notice>
        </div>
      ) : (
        <div className="sk-side-chat-footer">
          {trimmedMessages > 0 && <Notice tone="info">{t.trimmed(trimmedMessages)}</Notice>}
          {removedCount > 0 && (
            <Notice
              tone="info"
              action={{ label: t.restore, run: () => actions.pane.keepingFocus(() => tab.restoreQuotes()) }}
            >
              {t.hiddenQuotes(removedCount)}
            </Notice>
          )}
          {outage && <Notice tone="warning">{`${explainFailure(outage)} ${t.reconnecting}`}</Notice>}
          {failure && failure.code !== outage?.code && <FailureNotice failure={failure} texts={failureTexts} />}
          <Composer
            field={field}
            label={t.question}
            placeholder={t.placeholder}
            draft={draft}
            running={isRunning(transcript)}
            onDraftChange={(text) => tab.draft.set(text)}
            onSend={() => tab.sendDraft()}
            onStop={() => tab.stop()}
            attachments={<QuoteChips quotes={quotes} tab={tab} actions={actions} />}
            options={
              <ModelPicker link={actions.pane.link} chosen={model} onChoose={(choice) => tab.chooseModel(choice)} />
            }
          />
        </div>
      )}
    </div>
  )
}
