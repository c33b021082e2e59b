import { ChevronsUpDown, TextQuote, X } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { oneLine } from '../../../kit/base/text.ts'
import { IconButton } from '../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { quotedText, type Quote } from '../state.ts'
import type { Actions } from './actions.ts'
import { quoteAskMessages } from './messages.ts'
import type { Tab } from './tab.ts'

const PREVIEW_LENGTH = 200

interface QuoteChipsProps {
  quotes: Quote[]
  tab: Tab
  actions: Actions
}

/** The side chat's quotes, in its composer. Those that go with the next question stand out. */
export function QuoteChips({ quotes, tab, actions }: QuoteChipsProps): ReactElement | null {
  const t = useTexts(quoteAskMessages)
  const [viewedId, setViewedId] = useState<string>()
  const shown = quotes.filter(({ status }) => status !== 'removed')
  const viewed = shown.find(({ id }) => id === viewedId)
  if (shown.length === 0) return null
  return (
    <>
      <ul className="sk-chips" aria-label={t.quotes}>
        {shown.map(({ id, passages, status }) => (
          <li key={id} data-status={status}>
            <button
              type="button"
              className="sk-chip-text"
              title={t.showSource}
              onClick={() => actions.showSource(passages)}
            >
              <TextQuote size={13} aria-hidden />
              <span>{oneLine(quotedText(passages), PREVIEW_LENGTH)}</span>
            </button>
            <IconButton
              icon={ChevronsUpDown}
              size={12}
              label={t.viewQuote}
              aria-expanded={id === viewedId}
              onClick={() => setViewedId(id === viewedId ? undefined : id)}
            />
            <IconButton
              icon={X}
              size={12}
              label={t.removeQuote}
              onClick={() => actions.pane.keepingFocus(() => tab.removeQuote(id))}
            />
          </li>
        ))}
      </ul>
      {viewed && (
        <blockquote className="sk-whole-quote" tabIndex={0}>
          {quotedText(viewed.passages)}
        </blockquote>
      )}
    </>
  )
}

/** A quote above the question that it was sent with. */
export function AskedQuote({ quote, actions }: { quote?: Quote; actions: Actions }): ReactElement {
  const t = useTexts(quoteAskMessages)
  if (!quote || quote.status === 'removed') return <span className="sk-asked-quote">{t.quoteRemoved}</span>
  return (
    <button
      type="button"
      className="sk-asked-quote"
      title={t.showSource}
      onClick={() => actions.showSource(quote.passages)}
    >
      <span>{oneLine(quotedText(quote.passages), PREVIEW_LENGTH)}</span>
    </button>
  )
}
