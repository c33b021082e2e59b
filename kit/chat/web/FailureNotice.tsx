import type { ComponentProps, ReactElement } from 'react'
import type { Failure } from '../../base/errors.ts'
import { Notice } from '../../ui/Notice.tsx'
import { explainFailure, type FailureTexts } from './messages.ts'

interface FailureNoticeProps extends Pick<ComponentProps<typeof Notice>, 'action'> {
  failure: Failure | undefined
  texts?: FailureTexts
}

export function FailureNotice({ failure, texts, action }: FailureNoticeProps): ReactElement | null {
  if (!failure) return null
  return (
    <Notice tone="error" action={action}>
      {explainFailure(failure, texts)}
    </Notice>
  )
}
