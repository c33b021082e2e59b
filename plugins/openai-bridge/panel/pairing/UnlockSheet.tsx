import type { ReactElement } from 'react'
import { useTexts } from '../../../../kit/ui/locale.ts'
import type { Panel } from '../panel.ts'
import { Sheet } from '../Sheet.tsx'
import { CodePrompt } from './CodePrompt.tsx'
import { pairingMessages } from './messages.ts'

export function UnlockSheet({ panel, conversationId }: { panel: Panel; conversationId: string }): ReactElement {
  const t = useTexts(pairingMessages)
  const unlock = async (code: string): Promise<void> => {
    await panel.call('unlock', { conversationId, code })
    panel.closeSheet()
    panel.screen.get()?.conversation.problem.set(undefined)
    panel.toast.set({ tone: 'info', text: t.unlocked })
  }
  return (
    <Sheet label={t.unlockTitle} onClose={panel.closeSheet}>
      <CodePrompt panel={panel} conversationId={conversationId} submit={unlock} />
    </Sheet>
  )
}
