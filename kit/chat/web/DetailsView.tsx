import type { ReactElement, ReactNode } from 'react'
import { useTexts } from '../../ui/locale.ts'
import { TextWithPaths } from '../../ui/paths/PathChip.tsx'
import type { FileDiff, StepDetails } from '../details.ts'
import { chatMessages } from './messages.ts'

interface DetailsViewProps {
  details: StepDetails
  renderImage?: (id: string) => ReactNode
}

export function DetailsView({ details, renderImage }: DetailsViewProps): ReactElement {
  const t = useTexts(chatMessages)
  const { command, diffs = [], fields = [], output, images = [], isCut } = details
  return (
    <div className="sk-details">
      {command !== undefined && <pre className="sk-tool-text sk-command">{command}</pre>}
      {diffs.map((diff, index) => (
        <DiffView key={index} diff={diff} />
      ))}
      {fields.length > 0 && (
        <dl>
          {fields.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <TextWithPaths text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {output && (
        <pre className="sk-tool-text" tabIndex={0}>
          {output}
        </pre>
      )}
      {renderImage && images.map(renderImage)}
      {isCut && <p className="sk-fold-failed">{t.detailsCut}</p>}
    </div>
  )
}

function DiffView({ diff: { path, lines } }: { diff: FileDiff }): ReactElement {
  return (
    <figure className="sk-diff">
      <figcaption>{path}</figcaption>
      <pre tabIndex={0}>
        {lines.map((line, index) => (
          <span key={index} data-mark={line[0]}>
            {line}
          </span>
        ))}
      </pre>
    </figure>
  )
}
