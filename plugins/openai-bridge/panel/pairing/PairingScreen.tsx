import type { ReactElement } from 'react'
import type { Failure } from '../../../../kit/base/errors.ts'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { Notice } from '../../../../kit/ui/Notice.tsx'
import { useAction } from '../../../../kit/ui/use-action.ts'
import { Problem } from '../Problem.tsx'
import { CodeForm } from './CodeForm.tsx'
import { pairingMessages } from './messages.ts'
import { pairByCode } from './pair.ts'

export function PairingScreen({
  linkFailure,
  wasRevoked,
}: {
  linkFailure?: Failure
  wasRevoked: boolean
}): ReactElement {
  const t = useTexts(pairingMessages)
  const { run, isBusy, failure } = useAction()
  return (
    <main className="sk-panel sk-pairing-screen">
      <img src="icon-192.png" alt="" width={64} height={64} />
      <h1>{t.title}</h1>
      {wasRevoked && <Notice tone="warning">{t.revoked}</Notice>}
      <p>{t.howTo}</p>
      <CodeForm
        label={t.pairingCode}
        submitLabel={t.pair}
        isBusy={isBusy}
        onSubmit={(code) => run(() => pairByCode(code))}
      />
      <Problem failure={failure ?? (wasRevoked ? undefined : linkFailure)} />
    </main>
  )
}
