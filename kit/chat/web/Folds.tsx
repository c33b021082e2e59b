import { Brain, ChevronRight, FileText, Pencil, Search, Terminal, Wrench, type LucideIcon } from 'lucide-react'
import { useCallback, useState, type ReactElement, type ReactNode } from 'react'
import { isObject, tryParseJson } from '../../base/json.ts'
import { oneLine } from '../../base/text.ts'
import { useTexts } from '../../ui/locale.ts'
import { useLoaded } from '../../ui/use-loaded.ts'
import type { StepDetails } from '../details.ts'
import type { TextBlock, ToolBlock } from '../transcript.ts'
import { DetailsView } from './DetailsView.tsx'
import { FailureNotice } from './FailureNotice.tsx'
import { chatMessages } from './messages.ts'
import { messageMarks } from './shown-messages.ts'

const PREVIEW_LENGTH = 120
const TOOL_ICONS = new Map([
  ['read', FileText],
  ['grep', Search],
  ['glob', Search],
  ['edit', Pencil],
  ['write', Pencil],
  ['bash', Terminal],
  ['pwsh', Terminal],
])

/** Where a surface gets what its transcript leaves out. */
export interface DetailsSource {
  load: (ref: string) => Promise<StepDetails>
  renderImage: (id: string) => ReactNode
}

interface FoldProps {
  icon: LucideIcon
  title: string
  preview: string
  badge?: ReactNode
  marks: object
  /** Rendered from when it is first unfolded. */
  children: ReactNode
}

function Fold({ icon: Icon, title, preview, badge, marks, children }: FoldProps): ReactElement {
  const [wasOpened, setWasOpened] = useState(false)
  return (
    <details className="sk-fold" {...marks} onToggle={() => setWasOpened(true)}>
      <summary>
        <Icon size={14} aria-hidden />
        <span className="sk-fold-title">{title}</span>
        <span className="sk-fold-preview">{oneLine(preview, PREVIEW_LENGTH)}</span>
        {badge}
        <ChevronRight className="sk-fold-chevron" size={14} aria-hidden />
      </summary>
      {wasOpened && children}
    </details>
  )
}

interface ThinkingFoldProps {
  block: TextBlock
  streaming: boolean
  source?: DetailsSource
}

export function ThinkingFold({ block: { text, ref }, streaming, source }: ThinkingFoldProps): ReactElement {
  const t = useTexts(chatMessages)
  const latestLine = streaming ? text.slice(text.trimEnd().lastIndexOf('\n') + 1) : ''
  const title = streaming ? t.thinkingNow : t.thinking
  const show = ({ output }: StepDetails): ReactElement => <p className="sk-thinking">{output}</p>
  return (
    <Fold icon={Brain} title={title} preview={latestLine} marks={messageMarks('thinking', ref)}>
      {text === '' && source && ref ? <Fetched source={source} stepRef={ref} show={show} /> : show({ output: text })}
    </Fold>
  )
}

export function ToolCard({ tool, source }: { tool: ToolBlock; source?: DetailsSource }): ReactElement {
  const t = useTexts(chatMessages)
  const { name, input, result, ref } = tool
  const parsed = ref ? undefined : tryParseJson(input)
  const preview = isObject(parsed)
    ? Object.values(parsed)
        .filter((value) => typeof value === 'string')
        .join(' ')
    : input
  const badge = result ? (
    result.failed && <span className="sk-fold-failed">{t.toolFailed}</span>
  ) : (
    <span className="sk-pulse">{t.toolRunning}</span>
  )
  const show = (details: StepDetails): ReactElement => (
    <DetailsView details={details} renderImage={source?.renderImage} />
  )
  const icon = TOOL_ICONS.get(name) ?? Wrench
  return (
    <Fold icon={icon} title={name} preview={preview} badge={badge} marks={messageMarks('tool', ref)}>
      {source && ref ? (
        <Fetched source={source} stepRef={ref} revision={result !== undefined} show={show} />
      ) : (
        show({ output: result ? `${input}\n\n${result.output}` : input })
      )}
    </Fold>
  )
}

interface FetchedProps {
  source: DetailsSource
  stepRef: string
  revision?: unknown
  show: (details: StepDetails) => ReactElement
}

function Fetched({ source, stepRef, revision, show }: FetchedProps): ReactElement {
  const t = useTexts(chatMessages)
  const load = useCallback(() => source.load(stepRef), [source, stepRef])
  const { value, failure, reload } = useLoaded(load, revision)
  if (failure) return <FailureNotice failure={failure} action={{ label: t.retry, run: reload }} />
  return value ? show(value) : <p className="sk-turn-status sk-pulse">{t.loading}</p>
}
