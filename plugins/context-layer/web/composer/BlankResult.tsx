import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import type { ComposerProps } from '../../../../kit/dsh/web/composer-slots.tsx'
import { IconButton } from '../../../../kit/ui/IconButton.tsx'
import { useTexts } from '../../../../kit/ui/locale.ts'
import { useObservable } from '../../../../kit/ui/use-observable.ts'
import { CommandResult } from '../CommandResult.tsx'
import { contextMessages } from '../messages.ts'
import type { ViewProps } from '../use-view.ts'

/** Until a conversation has a message, the host shows no transcript, and so no command's result. */
export function BlankResult({ client, conversationId, isBlank }: ViewProps & ComposerProps): ReactElement | null {
  const t = useTexts(contextMessages)
  const last = useObservable(client.lastCommand)
  if (!isBlank || last?.conversationId !== conversationId) return null
  return (
    <div className="sk-above-composer sk-unseen sk-blank-result" role="status">
      <CommandResult client={client} line={`/${last.name}`} result={last} />
      <IconButton icon={X} size={14} label={t.dismiss} onClick={() => client.lastCommand.set(undefined)} />
    </div>
  )
}
