import type { ReactElement } from 'react'
import type { Failure } from '../../../kit/base/errors.ts'
import { explainFailure } from '../../../kit/chat/web/messages.ts'
import { useTexts } from '../../../kit/ui/locale.ts'
import { Notice } from '../../../kit/ui/Notice.tsx'
import { contextMessages } from './messages.ts'

export function Problem({ failure }: { failure: Failure | undefined }): ReactElement | null {
  const { failures } = useTexts(contextMessages)
  return failure ? <Notice tone="error">{explainFailure(failure, failures)}</Notice> : null
}

/** Files that cannot be read. */
export function Faults({ faults }: { faults: string[] }): ReactElement[] {
  return faults.map((fault) => (
    <Notice key={fault} tone="error">
      {fault}
    </Notice>
  ))
}
