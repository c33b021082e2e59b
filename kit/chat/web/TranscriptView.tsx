import { ArrowDown } from 'lucide-react'
import { useEffect, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { IconButton } from '../../ui/IconButton.tsx'
import { useTexts } from '../../ui/locale.ts'
import { holdSelectionSteady } from '../../ui/steady-selection.ts'
import { isRunning, type Transcript } from '../transcript.ts'
import { chatMessages } from './messages.ts'
import { TurnView, type TurnExtras } from './TurnView.tsx'
import { useStickToBottom, type ReadingPosition } from './use-stick-to-bottom.ts'
import './chat.css'

interface TranscriptViewProps {
  transcript: Transcript
  position: ReadingPosition
  /** Keep its identity between renders, and finished turns are not rendered again for each token. */
  extras: TurnExtras
  /** Scrolls with the turns, above the first. It must keep its height. */
  header?: ReactNode
}

export function TranscriptView({ transcript, position, extras, header }: TranscriptViewProps): ReactElement {
  const t = useTexts(chatMessages)
  const { scroller, isBehind, jumpToBottom } = useStickToBottom(position)
  useEffect(() => holdSelectionSteady('.sk-markdown'), [])

  // Older turns push the rest down, and not every browser makes up for that.
  const firstId = transcript[0]?.id
  const formerFirstId = useRef(firstId)
  useLayoutEffect(() => {
    const topOf = (id?: number): number | undefined =>
      scroller.current?.querySelector(`[data-turn="${id ?? ''}"]`)?.getBoundingClientRect().top
    const shift = (topOf(formerFirstId.current) ?? NaN) - (topOf(firstId) ?? NaN)
    if (scroller.current && shift > 0) scroller.current.scrollTop = position.top += shift
    formerFirstId.current = firstId
  }, [firstId, position, scroller])

  return (
    <div className="sk-transcript">
      <div ref={scroller} className="sk-transcript-scroller" tabIndex={0}>
        <div>
          {header}
          <div role="log" aria-busy={isRunning(transcript)}>
            {transcript.map((turn, index) => (
              <TurnView
                key={turn.id ?? index}
                turn={turn}
                index={turn.id ?? index}
                isLatest={index === transcript.length - 1}
                extras={extras}
              />
            ))}
          </div>
        </div>
      </div>
      {isBehind && <IconButton className="sk-jump" icon={ArrowDown} label={t.jumpToLatest} onClick={jumpToBottom} />}
    </div>
  )
}
