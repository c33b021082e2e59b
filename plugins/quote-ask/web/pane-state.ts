import type { SideChatList, SideChatSummary } from '../state.ts'

export interface TabEntry extends SideChatSummary {
  /** That of the list which last had it. Absent until the host has confirmed it. */
  epoch?: string
  /** The host has restarted since. The tab stays, to say so. */
  ended?: boolean
}

export interface PaneState {
  /** Of every conversation. */
  tabs: TabEntry[]
  /** By conversation. */
  activeIds: Record<string, string>
  hidden: boolean
  width: number
}

export const CLOSED_PANE: PaneState = { tabs: [], activeIds: {}, hidden: false, width: 420 }

/** Brings the tabs in line with the host's list, in which other pages open and close side chats too. */
export function syncTabs(tabs: TabEntry[], { epoch, chats }: SideChatList): TabEntry[] {
  const known = tabs.flatMap((tab): TabEntry[] => {
    const listed = chats.find(({ id }) => id === tab.id)
    if (listed) return [{ ...listed, epoch }]
    if (tab.epoch === undefined) return [tab]
    return tab.epoch === epoch ? [] : [{ ...tab, running: false, ended: true }]
  })
  const added = chats.filter((chat) => !tabs.some(({ id }) => id === chat.id))
  return [...known, ...added.map((chat) => ({ ...chat, epoch }))]
}

export function tabsOf({ tabs }: PaneState, conversationId: string | undefined): TabEntry[] {
  return tabs.filter((tab) => tab.conversationId === conversationId)
}

export function activeTabOf(state: PaneState, conversationId: string | undefined): TabEntry | undefined {
  const tabs = tabsOf(state, conversationId)
  return tabs.find(({ id }) => id === state.activeIds[conversationId ?? '']) ?? tabs.at(-1)
}
