// The page of a newer host, as read from deepseek-ai/deepseek-harness. Paths are under packages/.
import { act, createElement, Fragment, useSyncExternalStore, type ComponentType, type ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { StandInContext, Store } from './context.ts'
import { Editor } from './editor.ts'
import { conversation } from './markup.ts'
import { Sidebar } from './sidebar.ts'

export const GENERATIONS = ['0.1.5', '0.1.7', 'trunk'] as const
type Generation = (typeof GENERATIONS)[number]

interface SlotEntry {
  name: string
  id?: string
  key?: string
  Component: ComponentType<Record<string, unknown>>
}

type Select<Snapshot> = <Part>(select: (snapshot: Snapshot) => Part) => Part

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true })

export class StandInPage {
  readonly ctx: StandInContext
  readonly editor: Editor
  readonly sidebar = new Sidebar(() => (this.showsOtherPanel ? undefined : this.#current.get()))
  /** Such as the Plugins page, which takes the place of the conversation and its sidebar. */
  showsOtherPanel = false
  /** SessionSnapshot, in @deepseek-ai/dsh-api-session-controller 0.1.2-alpha.2. It has no rows and no approvals. */
  readonly session = new Store({
    running: false,
    blank: false,
    awaitingFirstTurn: false,
    promptAttempted: false,
    hasMore: false,
  })
  /** client/ui-conversation/src/client/contract/snapshot.ts at eb0a43c7. */
  readonly assembled = new Store({ activeTargets: new Set(['chat']) })
  readonly nodes = new Map<string, { data: object }>()
  readonly waiting = new Store(new Map<string, object>())
  loadOlder = (): Promise<void> => Promise.resolve()
  closedSettings = 0
  readonly #current = new Store<string | undefined>('main')
  readonly #entries = new Store<SlotEntry[]>([])
  readonly #list: Store<object>
  readonly #generation: Generation
  readonly #transcript = document.body.appendChild(document.createElement('main'))
  readonly #root = createRoot(document.body.appendChild(document.createElement('div')))

  constructor(generation: Generation) {
    this.#generation = generation
    this.#list = new Store(this.#listed())
    this.editor = new Editor({ guardsInsertions: generation !== '0.1.5' })
    this.ctx = new StandInContext(new Map(Object.entries(this.#services())))
    this.showRows('')
    act(() => this.#root.render(createElement(this.#Slots)))
  }

  showRows(rows: string, elsewhere = ''): void {
    this.#transcript.innerHTML = conversation('main', rows) + elsewhere
    this.editor.root = this.#transcript.querySelector('[contenteditable]')
  }

  select(id: string): void {
    this.#current.set(id)
    this.#list.set(this.#listed())
  }

  async close(): Promise<void> {
    await act(() => this.ctx.dispose())
    act(() => this.#root.unmount())
    document.body.replaceChildren()
  }

  /** `current`: SessionListState in 0.1.2-alpha.2. `retainedBy`: client/ui-session/src/client/index.ts at eb0a43c7. */
  #listed(): object {
    const current = this.#current.get()
    if (this.#generation === '0.1.5') return { current, byId: { other: {}, main: {} } }
    const entry = (id: string): object => ({ retainedBy: id === current ? { mainView: 1 } : { sidebar: 1 } })
    return { byId: { other: entry('other'), main: entry('main') } }
  }

  #services(): object {
    const open = (id: string): void => this.select(id)
    const { getSnapshot, subscribe } = this.session
    const binding = { session: { getSnapshot, subscribe, loadOlder: () => this.loadOlder() } }
    const sessions = { list: this.#list, scope: () => this.ctx, binding: () => binding }
    return {
      // api/session-controller/src/client/contract/sessions.ts at 4b01a4af has no `open`.
      sessions: this.#generation === '0.1.5' ? { ...sessions, open } : sessions,
      // client/ui-workspace/src/client/navigation.ts at eb0a43c7.
      uiWorkspace: this.#generation === '0.1.5' ? {} : { openSession: open },
      // client/ui-chat/src/client/apply.ts at 014d02b9, and the same in 0.1.2-alpha.2.
      uiConversation: { binding: () => ({ target: () => new Store({ nodes: this.nodes }) }) },
      uiSession: this.#sessionUi(),
      conversation: { input: { for: () => this.editor } },
      // client/ui-input-trigger/src/types.ts at 7c9145b2.
      inputTriggers: { registerSource: () => () => undefined },
      sidebarRight: this.sidebar,
      sidebarRightTabs: this.sidebar,
      slots: {
        inject: (_: string, register: () => () => void) => this.ctx.effect(register),
        register: (entry: SlotEntry, Component: SlotEntry['Component']) => {
          this.#entries.set([...this.#entries.get(), { ...entry, Component }])
          return () => this.#entries.set(this.#entries.get().filter((each) => each.Component !== Component))
        },
      },
    }
  }

  #sessionUi(): object {
    // @deepseek-ai/dsh-client-ui-session 0.1.2-alpha.2.
    if (this.#generation === '0.1.5') return { pendingInteractions: this.waiting }
    // client/ui-session/src/client/index.ts at eb0a43c7.
    if (this.#generation === '0.1.7') {
      const getSnapshot = (): object =>
        new Map([...this.waiting.get()].map(([id, pendingInteraction]) => [id, { pendingInteraction }]))
      return { sessionStatus: { getSnapshot, subscribe: this.waiting.subscribe } }
    }
    // docs/upgrade-guide/v0.2.2-rc.2/session-status-package/guide.md at 00fdf3ae.
    return {
      pendingInteractions: this.waiting,
      get sessionStatus(): never {
        throw new Error('cannot get property "uiSession.sessionStatus" without inject')
      },
    }
  }

  readonly #Slots = (): ReactNode => {
    const [entries, sessionId] = [useStore(this.#entries), useStore(this.#current)]
    useStore(this.sidebar.layouts)
    // client/ui-conversation/src/client/contract/slots.ts at eaefd91a. The toolbar's slot gets no `session`.
    const scope = {
      sessionId,
      useSession: selectorOf(this.session),
      useConversation: selectorOf(this.assembled),
      useProjection: () => undefined,
    }
    const { tabs, expanded } = this.sidebar.layout
    const tab = tabs.at(-1)
    const rendered = entries.map(({ name, id, key, Component }) => {
      // client/ui-settings-general/src/client/SettingsSectionView.tsx at 014d02b9.
      if (name === 'settings.section') return createElement(Component, { key: id, close: () => this.closedSettings++ })
      if (name !== 'sidebar.right.pane.tab') return createElement(Component, { key: name + String(id), ...scope })
      if (!tab || tab.kind !== key) return null
      // client/ui-sidebar-right/src/client/tab-info.ts at eb0a43c7. A collapsed sidebar keeps its front tab mounted.
      const info = { sidebar: { fullscreen: this.sidebar.fullscreen }, tab: { ...tab, visible: expanded } }
      const body = createElement(Component, { key: sessionId, ...scope, useTabInfo: () => info })
      return createElement('section', { key, id: 'sidebar' }, body)
    })
    return createElement(Fragment, null, rendered)
  }
}

function useStore<Snapshot>(store: Store<Snapshot>): Snapshot {
  return useSyncExternalStore(store.subscribe, store.get)
}

function selectorOf<Snapshot>(store: Store<Snapshot>): Select<Snapshot> {
  return function useSelected(select) {
    return select(useStore(store))
  }
}
