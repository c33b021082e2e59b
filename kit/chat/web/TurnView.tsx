import { RotateCcw } from 'lucide-react'
import { memo, type ReactElement, type ReactNode } from 'react'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { useTexts } from '../../ui/locale.ts'
import { Markdown } from '../../ui/markdown/Markdown.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { answerOf, type Block, type Turn } from '../transcript.ts'
import { ThinkingFold, ToolCard } from './Folds.tsx'
import { chatMessages, explainFailure, type FailureTexts } from './messages.ts'

/** What a surface adds to each turn. */
export interface TurnExtras {
  renderAttachment: (id: string) => ReactNode
  /** Buttons under a finished answer, after Copy and Retry. */
  renderActions: (answer: string, turnIndex: number) => ReactNode
  /** Answers the latest turn again. Absent when that is not possible. */
  retry?: () => void
  failureTexts?: FailureTexts
}

interface TurnViewProps {
  turn: Turn
  index: number
  isLatest: boolean
  extras: TurnExtras
}

export const TurnView = memo(function TurnView({ turn, index, isLatest, extras }: TurnViewProps): ReactElement {
  const t = useTexts(chatMessages)
  const { outcome, blocks } = turn
  const answer = outcome ? answerOf(turn) : ''
  const retry = isLatest ? extras.retry : undefined
  return (
    <article className="sk-turn">
      <div className="sk-prompt">
        {turn.attachments.map(extras.renderAttachment)}
        <p>{turn.prompt}</p>
      </div>
      {blocks.map((block, blockIndex) => (
        <BlockView key={blockIndex} block={block} streaming={!outcome && blockIndex === blocks.length - 1} />
      ))}
      {!outcome && <p className="sk-turn-status sk-pulse">{turn.retry ? t.retrying(turn.retry) : t.working}</p>}
      {outcome?.status === 'truncated' && <Notice tone="warning">{t.truncated}</Notice>}
      {outcome?.status === 'failed' ? (
        <Notice tone="error" action={retry && { label: t.retry, run: retry }}>
          {explainFailure(outcome.failure, extras.failureTexts)}
        </Notice>
      ) : (
        outcome && (
          <div className="sk-turn-actions">
            {answer && <CopyButton text={answer} />}
            {retry && <IconButton icon={RotateCcw} label={t.retry} size={15} onClick={retry} />}
            {answer && extras.renderActions(answer, index)}
            {outcome.status === 'stopped' && <span className="sk-turn-status">{t.stopped}</span>}
          </div>
        )
      )}
    </article>
  )
})

function BlockView({ block, streaming }: { block: Block; streaming: boolean }): ReactElement {
  switch (block.type) {
    case 'text':
      return <Markdown text={block.text} streaming={streaming} />
    case 'thinking':
      return <ThinkingFold text={block.text} streaming={streaming} />
    case 'tool':
      return <ToolCard tool={block} />
  }
}
