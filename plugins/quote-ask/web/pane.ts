import { nanoid } from 'nanoid'
import { Cell, type Dispose, type Observable } from '../../../kit/base/observable.ts'
import type { Link } from '../../../kit/chat/link/web/link.ts'
import { sideChatListTopic, type SideChatList } from '../state.ts'
import { activeTabOf, CLOSED_PANE, syncTabs, type PaneState, type TabEntry } from './pane-state.ts'
import { stashPane, takeStashedPane } from './pane-storage.ts'
import { Tab } from './tab.ts'

/** The side chats that this page shows. The pane has those of the conversation on screen. */
export class Pane {
  readonly link: Link
  readonly conversationId: Observable<string | undefined>
  readonly state: Cell<PaneState>
  /** Goes up each time the question box should take the keyboard. */
  readonly focusRequests = new Cell(0)
  readonly #tabs = new Map<string, Tab>()
  /** Closed here, but perhaps still in a list that was already on its way. */
  readonly #closedIds = new Set<string>()

  constructor(link: Link, conversationId: Observable<string | undefined>) {
    this.link = link
    this.conversationId = conversationId
    const { state = CLOSED_PANE, drafts = {} } = takeStashedPane() ?? {}
    this.state = new Cell(state)
    for (const entry of state.tabs) this.tabFor(entry).draft.set(drafts[entry.id] ?? '')
  }

  connect(): Dispose {
    const listening = new AbortController()
    const { signal } = listening
    addEventListener('pagehide', () => this.#stash(), { signal })
    // A page that comes back from the browser's cache still has its state.
    addEventListener('pageshow', takeStashedPane, { signal })
    const unfollow = this.link.follow(sideChatListTopic, (list) => this.#sync(list))
    return () => {
      listening.abort()
      unfollow()
      for (const tab of this.#tabs.values()) tab.unfollow()
    }
  }

  get active(): TabEntry | undefined {
    return activeTabOf(this.state.get(), this.conversationId.get())
  }

  get isShown(): boolean {
    return this.active !== undefined && !this.state.get().hidden
  }

  tabFor({ id, conversationId, epoch }: TabEntry): Tab {
    const tab = this.#tabs.get(id) ?? new Tab(this.link, { id, conversationId, existsInHost: epoch !== undefined })
    this.#tabs.set(id, tab)
    return tab
  }

  /** Shows the active side chat if `suits` accepts it, and a new one if not. */
  show(conversationId: string, suits: (entry: TabEntry) => boolean = () => true): Tab {
    const active = activeTabOf(this.state.get(), conversationId)
    const entry = active && !active.ended && suits(active) ? active : this.#add(conversationId)
    // An ended side chat has no question box, so what was typed there moves on.
    if (active?.ended) this.tabFor(entry).draft.set(this.tabFor(active).draft.get())
    this.activate(entry)
    this.#focus()
    return this.tabFor(entry)
  }

  /** For an action that takes its own button away, which would leave the keyboard nowhere. */
  keepingFocus(action: () => void): void {
    action()
    this.#focus()
  }

  activate({ id, conversationId }: TabEntry): void {
    this.state.patch({ hidden: false, activeIds: { ...this.state.get().activeIds, [conversationId]: id } })
  }

  hide(): void {
    this.state.patch({ hidden: true })
  }

  /** The tab goes at once. If the host cannot be told, it comes back with the reason. */
  async close(entry: TabEntry): Promise<void> {
    const tab = this.tabFor(entry)
    this.#closedIds.add(entry.id)
    this.state.patch({ tabs: this.state.get().tabs.filter(({ id }) => id !== entry.id) })
    if (entry.ended || (await tab.close())) {
      this.#forget(entry.id)
      return
    }
    this.#closedIds.delete(entry.id)
    this.state.patch({ tabs: [...this.state.get().tabs, entry] })
    this.activate(entry)
  }

  #focus(): void {
    this.focusRequests.set(this.focusRequests.get() + 1)
  }

  #add(conversationId: string): TabEntry {
    const entry: TabEntry = { id: nanoid(12), conversationId, title: '', running: false }
    this.state.patch({ tabs: [...this.state.get().tabs, entry] })
    this.tabFor(entry).open()
    return entry
  }

  #sync(list: SideChatList): void {
    const before = this.state.get().tabs
    const tabs = syncTabs(before, { ...list, chats: list.chats.filter(({ id }) => !this.#closedIds.has(id)) })
    this.state.patch({ tabs })
    for (const { id } of before) if (!tabs.some((tab) => tab.id === id)) this.#forget(id)
  }

  #forget(id: string): void {
    this.#tabs.get(id)?.unfollow()
    this.#tabs.delete(id)
  }

  #stash(): void {
    const drafts = Object.fromEntries([...this.#tabs].map(([id, tab]) => [id, tab.draft.get()]))
    stashPane({ state: this.state.get(), drafts })
  }
}
