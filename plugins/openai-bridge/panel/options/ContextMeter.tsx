import type { ReactElement } from 'react'
import type { ContextUse } from '../../../../kit/dsh/node/controls.ts'
import { Button } from '../../../../kit/ui/Button.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { optionMessages } from './messages.ts'

interface ContextMeterProps {
  /** Absent while the conversation is not loaded. */
  use?: ContextUse
  load: () => void
  compact: () => void
}

const tokens = (count: number): string => `~${count.toLocaleString('en', { notation: 'compact' })}`

export function ContextMeter({ use, load, compact }: ContextMeterProps): ReactElement {
  const t = useTexts(optionMessages)
  const { used, window, parts } = use ?? {}
  const share = used !== undefined && window ? used / window : undefined
  const summary = [
    share !== undefined && `${Math.round(share * 100)}%`,
    used !== undefined && tokens(used) + (window ? ` / ${tokens(window).slice(1)}` : ''),
  ]
  return (
    <section className="sk-context" aria-label={t.context}>
      <div className="sk-setting">
        <div>
          {t.context}
          <p>{use ? summary.filter(Boolean).join(' · ') || t.notMeasured : t.notLoaded}</p>
        </div>
        <Button onClick={use ? compact : load}>{use ? t.compact : t.readUse}</Button>
      </div>
      {share !== undefined && <progress aria-label={t.context} value={share} />}
      {parts && (
        <dl>
          {(['system', 'tools', 'messages'] as const).map((part) => (
            <div key={part}>
              <dt>{t.parts[part]}</dt>
              <dd>{tokens(parts[part])}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  )
}
