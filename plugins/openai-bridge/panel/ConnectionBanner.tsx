import type { ReactElement } from 'react'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { explain } from './failures.ts'
import { panelMessages } from './messages.ts'
import type { Panel } from './panel.ts'

export function ConnectionBanner({ panel }: { panel: Panel }): ReactElement | null {
  const t = useTexts(panelMessages)
  const outage = useObservable(panel.link.outage)
  if (!outage) return null
  return (
    <div className="sk-banner">
      <Notice tone="warning">{outage.code === 'unreachable' ? t.reconnecting : explain(outage)}</Notice>
    </div>
  )
}
