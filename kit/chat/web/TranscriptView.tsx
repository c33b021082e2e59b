import { ArrowDown } from 'lucide-react'
import { useEffect, useLayoutEffect, useRef, type ReactElement } from 'react'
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
}

export function TranscriptView({ transcript, position, extras }: TranscriptViewProps): ReactElement {
  const t = useTexts(chatMessages)
  const { scroller, isBehind, jumpToBottom } = useStickToBottom(position)
  const turnCount = useRef(transcript.length)
  useLayoutEffect(() => {
    if (transcript.length > turnCount.current) jumpToBottom()
    turnCount.current = transcript.length
  }, [jumpToBottom, transcript.length])
  useEffect(() => holdSelectionSteady('.sk-markdown'), [])
  return (
    <div className="sk-transcript">
      <div ref={scroller} className="sk-transcript-scroller" tabIndex={0}>
        <div role="log" aria-busy={isRunning(transcript)}>
          {transcript.map((turn, index) => (
            <TurnView
              key={index}
              turn={turn}
              index={index}
              isLatest={index === transcript.length - 1}
              extras={extras}
            />
          ))}
        </div>
      </div>
      {isBehind && <IconButton className="sk-jump" icon={ArrowDown} label={t.jumpToLatest} onClick={jumpToBottom} />}
    </div>
  )
}
