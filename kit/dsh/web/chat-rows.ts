// The rows of a conversation on the page, and the host's data behind them. For kit/dsh only.
import type { Context } from '../context.ts'
import { sessionsOf, type Binding, type Store } from './sessions.ts'

export const FLOW = '[data-chat-flow]'
/** A group of rows has a key too, but no kind. */
export const ROW = '[data-chat-flow-key][data-chat-flow-kind]'

export interface RowData {
  seq?: number
  turn?: number
  step?: number
  root?: { callId: string }
  blocks?: readonly { kind: string; text?: string }[]
}

interface Chat {
  nodes: { get(key: string): { data: RowData } | undefined }
}

interface Assembly {
  binding(binding: Binding): { target(name: 'chat'): Store<Chat | undefined> }
}

/** The sidebar can show another conversation, whose keys mean nothing in this one. */
export function rowsOf(conversationId: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`${FLOW} ${ROW}`)].filter((row) => {
    const shown = row.closest<HTMLElement>('[data-conversation-session]')?.dataset.conversationSession
    return (shown ?? conversationId) === conversationId
  })
}

/** A reply's thinking can be a row of its own. Both rows then have the reply's key. */
export function keyOf({ dataset }: HTMLElement): string {
  return dataset.chatNodeKey ?? dataset.chatFlowKey ?? ''
}

export function dataOf(ctx: Context, conversationId: string, key: string): RowData | undefined {
  const binding = sessionsOf(ctx).binding(conversationId) as Binding<{ chat?: Chat }> | undefined
  if (!binding) return undefined
  const chat = binding.session.getSnapshot().chat ?? assemblyOf(ctx)?.binding(binding).target('chat').getSnapshot()
  return chat?.nodes.get(key)?.data
}

/** Newer hosts build the rows here, and not in the session. */
export function assemblyOf(ctx: Context): Assembly | undefined {
  return ctx.get('uiConversation') as Assembly | undefined
}
