import { useEffect, type ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useAction } from '../../../../kit/ui/use-action.ts'
import type { Panel } from '../panel.ts'
import { Problem } from '../Problem.tsx'
import { CodeForm } from './CodeForm.tsx'
import { pairingMessages } from './messages.ts'

interface CodePromptProps {
  panel: Panel
  conversationId: string
  /** Without it, the code unlocks the conversation. */
  interactionId?: string
  submit: (code: string) => Promise<unknown>
}

/** Has the desktop show a one-time code, and takes it. */
export function CodePrompt({ panel, conversationId, interactionId, submit }: CodePromptProps): ReactElement {
  const t = useTexts(pairingMessages)
  const { run, isBusy, failure } = useAction()
  const request = (): void => run(() => panel.call('requestCode', { conversationId, interactionId }))
  useEffect(request, [conversationId, interactionId, panel, run])
  return (
    <div className="sk-code-prompt">
      <p>{t.typeDesktopCode}</p>
      <CodeForm
        label={t.oneTimeCode}
        submitLabel={t.confirm}
        isBusy={isBusy}
        onSubmit={(code) => run(() => submit(code))}
      />
      <Problem
        failure={failure}
        action={failure?.code === 'wrong-code' ? undefined : { label: t.newCode, run: request }}
      />
    </div>
  )
}
