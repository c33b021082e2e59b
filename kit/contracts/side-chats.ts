// How quote-ask lends its side chats to a surface other than the host's page.
import type { ComponentType } from 'react'
import type { Observable } from '../base/observable.ts'
import type { Hub } from '../chat/link/node/hub.ts'
import type { Link } from '../chat/link/web/link.ts'
import type { Cleanup } from '../dsh/context.ts'
import type { ForkOptions } from '../dsh/node/fork.ts'

export const SIDE_CHAT_SERVICE = 'sidekickSideChats'

/** Makes a conversation of a side chat, with the rights that the surface gives to new ones. Resolves to its id. */
export type KeepSideChat = (conversationId: string, kept: Pick<ForkOptions, 'title' | 'note'>) => Promise<string>

export interface SideChatService {
  /** Serves a set of side chats that only this hub's pages can reach. */
  serve: (hub: Hub, keep: KeepSideChat) => Cleanup
}

/** What a standalone page gives the side sheet. It shows its conversation with kit/chat's own view. */
export interface SideSheetSurface {
  link: Link
  conversationId: Observable<string | undefined>
  addToDraft: (conversationId: string, text: string) => void
  open: (conversationId: string) => void
}

export interface SideSheetProps {
  surface: SideSheetSurface
}

/** Offers to ask about the selection, and shows the side chat in a sheet. */
export type SideSheetView = ComponentType<SideSheetProps>
