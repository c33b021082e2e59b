import { useCallback, useState, type ReactElement } from 'react'
import type { Link } from '../../kit/chat/link/web/link.ts'
import { FailureNotice } from '../../kit/chat/web/FailureNotice.tsx'
import { CopyButton } from '../../kit/ui/CopyButton.tsx'
import { useTexts } from '../../kit/ui/locale.ts'
import { useLoaded } from '../../kit/ui/use-loaded.ts'
import { inWords, type Diagnosis } from '../diagnosis.ts'
import type { SuiteApi } from '../protocol.ts'
import { suiteMessages } from './messages.ts'

interface DiagnosticsProps {
  link: Link
  /** Adds what only this page knows. */
  complete: (fromHost: Diagnosis) => Diagnosis
  /** Changes when the report may have. */
  revision: unknown
}

export function Diagnostics(props: DiagnosticsProps): ReactElement {
  const t = useTexts(suiteMessages)
  const [isOpen, setOpen] = useState(false)
  return (
    <details className="sk-plugin sk-diagnostics" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.diagnostics}</summary>
      {isOpen && <Report {...props} />}
    </details>
  )
}

function Report({ link, complete, revision }: DiagnosticsProps): ReactElement {
  const t = useTexts(suiteMessages)
  const load = useCallback(() => link.caller<SuiteApi>('suite')('diagnose', {}), [link])
  const { value, failure } = useLoaded(load, revision)
  if (!value) return failure ? <FailureNotice failure={failure} /> : <p>{t.loading}</p>
  const text = inWords(complete(value))
  return (
    <>
      <header>
        <p>{t.forBugReport}</p>
        <CopyButton text={text} />
      </header>
      <pre lang="en">{text}</pre>
    </>
  )
}
