import type { ComponentType, ReactElement } from 'react'
import type { Context } from '../context.ts'
import { addToSlot } from './slots.tsx'

export interface CommandViewProps {
  /** As it was typed. */
  line: string
  /** Undefined while it runs. */
  result: { text: string; isError: boolean } | undefined
}

export interface EndedCommand {
  conversationId: string
  name: string
  text: string
  isError: boolean
}

interface HostResult {
  kind: 'success' | 'error'
  text?: string
}

/** Takes the place of the host's row for the command, which folds a result into one line. */
export function addCommandView(ctx: Context, name: string, View: ComponentType<CommandViewProps>): void {
  const render = ({ node }: { node: { args: string | null; outcome: HostResult | null } }): ReactElement => {
    const result = node.outcome && { text: node.outcome.text ?? '', isError: node.outcome.kind === 'error' }
    return <View line={`/${name}${node.args ?? ''}`} result={result ?? undefined} />
  }
  addToSlot(ctx, { name: 'conversation.chat.commandview', key: name }, render)
}

/** Only for commands that were typed in this page, and never for one in a log that is being shown. */
export function onCommandEnd(ctx: Context, listener: (ended: EndedCommand) => void): void {
  ctx.on('command/executed', (conversationId: string, name: string, { kind, text = '' }: HostResult) =>
    listener({ conversationId, name, text, isError: kind === 'error' }),
  )
}
