import { useMemo, type ReactElement } from 'react'
import { CopyButton } from '../CopyButton.tsx'
import { useTexts } from '../locale.ts'
import { uiMessages } from '../messages.ts'
import { useOnDemand } from '../on-demand/load.ts'

/** A block is coloured again each time it grows, which would hold up the page beyond this length. */
const MAX_HIGHLIGHTED_LENGTH = 20_000

export function CodeBlock({ code, language }: { code: string; language: string }): ReactElement {
  const t = useTexts(uiMessages)
  const wanted = language !== '' && code.length <= MAX_HIGHLIGHTED_LENGTH
  const highlighter = useOnDemand('highlight', wanted)
  const pieces = useMemo(
    () => (wanted ? highlighter?.highlight(code, language) : undefined),
    [code, highlighter, language, wanted],
  )
  return (
    <div className="sk-code">
      <div className="sk-code-bar">
        <span>{language}</span>
        <CopyButton text={code} label={t.copyCode} />
      </div>
      <pre tabIndex={0}>
        <code>
          {pieces?.map(({ text, className }, index) => (
            <span key={index} className={className}>
              {text}
            </span>
          )) ?? code}
        </code>
      </pre>
    </div>
  )
}
