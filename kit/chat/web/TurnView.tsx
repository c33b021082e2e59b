import { RotateCcw } from 'lucide-react'
import { memo, type ReactElement, type ReactNode } from 'react'
import { CopyButton } from '../../ui/CopyButton.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { useTexts } from '../../ui/locale.ts'
import { Markdown } from '../../ui/markdown/Markdown.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { TextWithPaths } from '../../ui/paths/PathChip.tsx'
import type { Prompt } from '../events.ts'
import { answerOf, type Block, type Turn } from '../transcript.ts'
import { FailureNotice } from './FailureNotice.tsx'
import { ThinkingFold, ToolCard, type DetailsSource } from './Folds.tsx'
import { chatMessages, type FailureTexts } from './messages.ts'
import { messageMarks } from './shown-messages.ts'

/** What a surface adds to each turn. */
export interface TurnExtras {
  renderAttachment: (id: string) => ReactNode
  renderPrompt?: (text: string) => ReactNode
  /** Buttons under a finished answer, after Copy and Retry. */
  renderActions?: (answer: string, turnIndex: number) => ReactNode
  /** Answers the latest turn again. Absent when that is not possible. */
  retry?: () => void
  details?: DetailsSource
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
  const hasFailed = outcome?.status === 'failed'
  const seen = new Map<string, number>()
  return (
    <article className="sk-turn" data-turn={turn.id}>
      {turn.prompt !== '' && <PromptView prompt={turn} extras={extras} />}
      {blocks.map((block, blockIndex) => {
        // A note can arrive above text that is streaming, which must stay the same element.
        seen.set(block.type, (seen.get(block.type) ?? 0) + 1)
        const streaming = !outcome && blockIndex === blocks.length - 1
        return <BlockView key={`${block.type}${seen.get(block.type) ?? 0}`} {...{ block, streaming, extras }} />
      })}
      {!outcome && <p className="sk-turn-status sk-pulse">{turn.retry ? t.retrying(turn.retry) : t.working}</p>}
      {outcome?.status === 'truncated' && <Notice tone="warning">{t.truncated}</Notice>}
      {outcome?.status === 'failed' && (
        <FailureNotice
          failure={outcome.failure}
          texts={extras.failureTexts}
          action={retry && { label: t.retry, run: retry }}
        />
      )}
      {outcome && (
        <div className="sk-turn-actions">
          {answer && <CopyButton text={answer} />}
          {retry && !hasFailed && <IconButton icon={RotateCcw} label={t.retry} size={15} onClick={retry} />}
          {answer && !hasFailed && extras.renderActions?.(answer, index)}
          {outcome.status === 'stopped' && <span className="sk-turn-status">{t.stopped}</span>}
        </div>
      )}
    </article>
  )
})

function PromptView({ prompt, extras }: { prompt: Prompt; extras: TurnExtras }): ReactElement {
  const t = useTexts(chatMessages)
  return (
    <div className="sk-prompt">
      {prompt.attachments.map(extras.renderAttachment)}
      {prompt.prompt !== '' && (
        <div className="sk-prompt-row">
          <CopyButton text={prompt.prompt} label={t.copyPrompt} />
          <p {...messageMarks('user', prompt.ref)}>
            {extras.renderPrompt?.(prompt.prompt) ?? <TextWithPaths text={prompt.prompt} />}
          </p>
        </div>
      )}
    </div>
  )
}

interface BlockViewProps {
  block: Block
  streaming: boolean
  extras: TurnExtras
}

const BlockView = memo(function BlockView({ block, streaming, extras }: BlockViewProps): ReactElement {
  const t = useTexts(chatMessages)
  switch (block.type) {
    case 'text':
      return (
        <div {...messageMarks('assistant', block.ref)}>
          <Markdown text={block.text} streaming={streaming} />
        </div>
      )
    case 'thinking':
      return <ThinkingFold block={block} streaming={streaming} source={extras.details} />
    case 'tool':
      return <ToolCard tool={block} source={extras.details} />
    case 'prompt':
      return <PromptView prompt={block} extras={extras} />
    case 'note':
      return (
        <p className="sk-note" data-note={block.kind}>
          {block.kind === 'compacted' ? t.compacted : block.text}
        </p>
      )
  }
})
