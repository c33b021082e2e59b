import { Brain, ChevronRight, FileText, Search, Wrench, type LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { isObject, tryParseJson } from '../../base/json.ts'
import { oneLine } from '../../base/text.ts'
import { useTexts } from '../../ui/locale.ts'
import type { ToolBlock } from '../transcript.ts'
import { chatMessages } from './messages.ts'

const PREVIEW_LENGTH = 120
const TOOL_ICONS = new Map([
  ['read', FileText],
  ['grep', Search],
  ['glob', Search],
])

interface FoldProps {
  icon: LucideIcon
  title: string
  preview: string
  badge?: ReactNode
  children: ReactNode
}

function Fold({ icon: Icon, title, preview, badge, children }: FoldProps): ReactElement {
  return (
    <details className="sk-fold">
      <summary>
        <Icon size={14} aria-hidden />
        <span className="sk-fold-title">{title}</span>
        <span className="sk-fold-preview">{oneLine(preview, PREVIEW_LENGTH)}</span>
        {badge}
        <ChevronRight className="sk-fold-chevron" size={14} aria-hidden />
      </summary>
      {children}
    </details>
  )
}

export function ThinkingFold({ text, streaming }: { text: string; streaming: boolean }): ReactElement {
  const t = useTexts(chatMessages)
  const latestLine = text.slice(text.trimEnd().lastIndexOf('\n') + 1)
  return (
    <Fold icon={Brain} title={t.thinking} preview={streaming ? latestLine : ''}>
      <p className="sk-thinking">{text}</p>
    </Fold>
  )
}

export function ToolCard({ tool: { name, input, result } }: { tool: ToolBlock }): ReactElement {
  const t = useTexts(chatMessages)
  const parsed = tryParseJson(input)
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
  return (
    <Fold icon={TOOL_ICONS.get(name) ?? Wrench} title={name} preview={preview} badge={badge}>
      <pre className="sk-tool-text" tabIndex={0}>
        {result ? `${input}\n\n${result.output}` : input}
      </pre>
    </Fold>
  )
}
