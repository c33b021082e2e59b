import { messagesUnder, type ShownMessage } from '../../../kit/chat/web/shown-messages.ts'
import type { SideSheetSurface } from '../../../kit/contracts/side-chats.ts'
import type { MainChat } from '../web/main-chat.ts'

/** How far below the top of the transcript a quote's source is put. */
const SOURCE_OFFSET_PX = 48

export function panelMainChat(surface: SideSheetSurface): MainChat {
  // Only the messages of a host conversation have marks, so those of the side chat are not among them.
  const messages = (): ShownMessage[] => messagesUnder(document.body)
  return {
    messagesIn: (_conversationId, range) => messages().filter(({ element }) => range.intersectsNode(element)),
    loadRow: (_conversationId, rowKey) => Promise.resolve(messages().filter((message) => message.rowKey === rowKey)),
    scrollTo: (element, range) => {
      const scroller = element.closest('.sk-transcript-scroller')
      scroller?.scrollBy(0, range.getBoundingClientRect().top - scroller.getBoundingClientRect().top - SOURCE_OFFSET_PX)
    },
    open: (conversationId) => Promise.resolve(conversationId).then(surface.open),
    isCovered: (part) => part === 'composer',
    composer: {
      isShown: true,
      insertChip: (conversationId, _label, text) => surface.addToDraft(conversationId, text),
      insertText: surface.addToDraft,
      // That would raise the keyboard.
      focus: () => undefined,
    },
  }
}
