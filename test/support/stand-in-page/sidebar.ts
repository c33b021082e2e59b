// The right sidebar, with one pane for each conversation. @deepseek-ai/dsh-client-ui-sidebar-right 0.1.5-alpha.1, and
// under packages/client/ui-sidebar-right/src/client/: stores.ts and tab-domain.ts at fac0bd08, service.ts at f7ef25e8.
import { Store } from './context.ts'

export interface SidebarTab {
  kind: string
  title: string
  signal: AbortSignal
  actions: { close: () => void }
}

interface Layout {
  /** The last one is in front. */
  tabs: SidebarTab[]
  expanded: boolean
}

interface TabType {
  id: string
  kind: string
  title: () => string
}

const EMPTY: Layout = { tabs: [], expanded: false }

export class Sidebar {
  readonly layouts = new Store<Record<string, Layout>>({})
  readonly types = new Set<TabType>([{ id: 'files', kind: 'files', title: () => 'Files' }])
  fullscreen = false
  readonly #onScreen: () => string | undefined

  constructor(onScreen: () => string | undefined) {
    this.#onScreen = onScreen
  }

  get layout(): Layout {
    return this.layouts.get()[this.#onScreen() ?? ''] ?? EMPTY
  }

  register(type: TabType): () => void {
    this.types.add(type)
    return () => void this.types.delete(type)
  }

  openTab(kind: string): void {
    const sessionId = this.#onScreen()
    const type = [...this.types].find((each) => each.kind === kind)
    if (sessionId === undefined || !type) throw new Error(`sidebarRight: cannot open ${kind}`)
    const { tabs } = this.layout
    const tab = tabs.find((each) => each.kind === kind) ?? this.#newTab(sessionId, type)
    this.layouts.patch({ [sessionId]: { tabs: [...tabs.filter((each) => each !== tab), tab], expanded: true } })
  }

  toggleExpanded(): void {
    this.layouts.patch({ [this.#onScreen() ?? '']: { ...this.layout, expanded: !this.layout.expanded } })
  }

  #newTab(sessionId: string, { kind, title }: TabType): SidebarTab {
    const lifetime = new AbortController()
    const close = (): void => {
      const layout = this.layouts.get()[sessionId] ?? EMPTY
      const tabs = layout.tabs.filter(({ signal }) => signal !== lifetime.signal)
      this.layouts.patch({ [sessionId]: { tabs, expanded: layout.expanded && tabs.length > 0 } })
      lifetime.abort()
    }
    return { kind, title: title(), signal: lifetime.signal, actions: { close } }
  }
}
