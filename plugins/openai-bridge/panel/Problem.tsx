import type { ComponentProps, ReactElement } from 'react'
import { FailureNotice } from '../../../kit/chat/web/FailureNotice.tsx'
import { useTexts } from '../../../kit/ui/locale.ts'
import { failureMessages } from './failures.ts'

/** A failure in the panel's own words. */
export function Problem(props: Omit<ComponentProps<typeof FailureNotice>, 'texts'>): ReactElement {
  return <FailureNotice {...props} texts={useTexts(failureMessages)} />
}
