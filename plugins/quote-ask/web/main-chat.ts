import type { ShownMessage } from '../../../kit/chat/web/shown-messages.ts'

/** The main conversation as a page shows it: the host's page, or the phone panel. */
export interface MainChat {
  messagesIn: (conversationId: string, range: Range) => ShownMessage[]
  /** The messages of one row, which is fetched first if the page can do that. Empty if it is not there. */
  loadRow: (conversationId: string, rowKey: string) => Promise<ShownMessage[]>
  scrollTo: (element: Element, range: Range) => void
  open: (conversationId: string) => Promise<void>
  /** Whether the pane, while it is shown, hides the conversation or its composer. */
  isCovered: (part: 'messages' | 'composer') => boolean
  composer: {
    readonly isShown: boolean
    insertChip: (conversationId: string, label: string, text: string) => void
    insertText: (conversationId: string, text: string) => void
    focus: () => void
  }
}
