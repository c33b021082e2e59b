import type { ReactElement } from 'react'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { useHasLasted } from '../../../kit/ui/use-has-lasted.ts'
import { useLatch } from '../../../kit/ui/use-latch.ts'
import { useObservable } from '../../../kit/ui/use-observable.ts'
import { explain } from './failures.ts'
import { panelMessages } from './messages.ts'
import type { Panel } from './panel.ts'

/** A connection often comes back before the banner can be read, so it stays to say what happened. */
const LINGER_MS = 1500

export function ConnectionBanner({ panel }: { panel: Panel }): ReactElement | null {
  const t = useTexts(panelMessages)
  const outage = useObservable(panel.link.outage)
  const wasEverOut = useLatch(outage !== undefined)
  const isSteady = useHasLasted(wasEverOut && !outage, LINGER_MS)
  if (!wasEverOut || isSteady) return null
  const problem = outage && (outage.code === 'unreachable' ? t.reconnecting : explain(outage))
  return (
    <div className="sk-banner">
      <Notice tone={problem ? 'warning' : 'info'}>{problem ?? t.reconnected}</Notice>
    </div>
  )
}
