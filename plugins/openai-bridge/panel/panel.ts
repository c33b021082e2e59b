import type { Failure } from '../../../kit/base/errors.ts'
import { Cell } from '../../../kit/base/observable.ts'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import { Link } from '../../../kit/chat/link/web/link.ts'
import { textsOf } from '../../../kit/ui/locale.ts'
import { currentHash, navigate } from '../../../kit/ui/navigation.ts'
import type { ToastMessage } from '../../../kit/ui/Toast.tsx'
import { API_PATH } from '../constants.ts'
import type { PanelApi } from '../protocol.ts'
import { overviewTopic, type Overview } from '../state.ts'
import { Conversation } from './conversation/conversation.ts'
import { Drafts, EMPTY_DRAFT } from './drafts.ts'
import { explain } from './failures.ts'
import { panelMessages } from './messages.ts'
import { Outbox, type Letter } from './outbox.ts'
import { conversationHash, newConversationHash, routeOf } from './route.ts'
import { StoredItems } from './stored-items.ts'

/** So many conversations that are off screen keep their turns and their scroll position. */
const KEPT_CONVERSATIONS = 8

export interface Screen {
  conversation: Conversation
  /** Set until the conversation has been begun. */
  newIn?: string
}

export type Sheet = { kind: 'drawer' | 'options' | 'device' | 'unlock' } | { kind: 'files'; path?: string }

/** The state of the whole page. */
export class Panel {
  readonly link = new Link(API_PATH)
  readonly call: Caller<PanelApi> = this.link.caller<PanelApi>('panel')
  readonly overview = new Cell<Overview | undefined>(undefined)
  readonly isOnline = new Cell(false)
  readonly screen = new Cell<Screen | undefined>(undefined)
  readonly sheet = new Cell<Sheet | undefined>(undefined)
  readonly toast = new Cell<ToastMessage | undefined>(undefined)
  readonly drafts = new Drafts()
  readonly outbox = new Outbox(this.call, this.isOnline, (letter, failure) => this.#refused(letter, failure))
  readonly #lastUsed = new StoredItems<string>('last')
  readonly #conversations = new Map<string, Conversation>()
  #unfollow: (() => void) | undefined

  constructor() {
    const noteConnection = (): void => {
      const outage = this.link.outage.get()
      this.isOnline.set(!outage && this.overview.get() !== undefined)
      if (outage?.code === 'unpaired') this.link.close()
    }
    this.link.outage.subscribe(noteConnection)
    this.link.follow(overviewTopic, (overview) => {
      this.overview.set(overview)
      noteConnection()
      this.#followRoute()
    })
    currentHash.subscribe(() => this.#followRoute())
    this.#followRoute()
  }

  readonly closeSheet = (): void => this.sheet.set(undefined)

  open(conversationId: string): void {
    this.closeSheet()
    navigate(conversationHash(conversationId))
  }

  openNew(workspaceId?: string): void {
    this.closeSheet()
    navigate(newConversationHash(workspaceId))
  }

  /** Moves the conversation that has not been begun, with its text, to another workspace. */
  moveNewTo(workspaceId: string): void {
    const from = this.screen.get()?.conversation.id ?? ''
    const { text } = this.drafts.of(from)
    this.drafts.change(from, { text: '' })
    this.drafts.add(this.drafts.nextIdIn(workspaceId), { text })
    navigate(newConversationHash(workspaceId), { replaces: true })
  }

  isLimitedIn(conversationId: string): boolean {
    const overview = this.overview.get()
    return overview?.level !== 'trusted' && !overview?.unlocked.includes(conversationId)
  }

  /** For what needs a conversation before its first message, such as picking its model. */
  async ensureExists({ conversation, newIn }: Screen): Promise<void> {
    if (newIn) await this.call('create', { conversationId: conversation.id, workspaceId: newIn })
  }

  send({ conversation, newIn: workspaceId }: Screen, delivery: Letter['delivery']): void {
    const conversationId = conversation.id
    this.outbox.add({ conversationId, workspaceId, draft: this.drafts.of(conversationId), delivery })
    this.drafts.change(conversationId, EMPTY_DRAFT)
    conversation.problem.set(undefined)
    conversation.position.follow()
    if (!workspaceId) return
    navigate(conversationHash(conversationId), { replaces: true })
    this.drafts.retireNextId(workspaceId)
    this.#lastUsed.set('workspace', workspaceId)
  }

  stop(conversationId: string): void {
    const stopping = this.call('stop', { conversationId }).then(({ wasRunning, queued }) => {
      const t = textsOf(panelMessages)
      this.toast.set({ tone: 'info', text: wasRunning ? t.stopped(queued) : t.nothingToStop })
    })
    this.screen.get()?.conversation.attempt(stopping)
  }

  /** Puts a message that was not delivered back into the composer. */
  takeBack({ id, conversationId, workspaceId, draft }: Letter): void {
    this.outbox.remove(id)
    const isAlone = !this.outbox.letters.some((other) => other.conversationId === conversationId)
    // A conversation without a message is in no list, so it becomes its workspace's next one again.
    const newIn = isAlone && !this.#conversation(conversationId).snapshot.get()?.transcript[0] ? workspaceId : undefined
    if (newIn) this.drafts.restoreNextId(newIn, conversationId)
    this.drafts.add(conversationId, draft)
    const isShown = this.screen.get()?.conversation.id === conversationId
    if (newIn && isShown) navigate(newConversationHash(newIn), { replaces: true })
  }

  #refused(letter: Letter, failure: Failure): void {
    this.takeBack(letter)
    const conversation = this.#conversation(letter.conversationId)
    conversation.problem.set(failure)
    if (conversation !== this.screen.get()?.conversation) this.toast.set({ tone: 'error', text: explain(failure) })
  }

  #followRoute(): void {
    const route = routeOf(currentHash.get())
    // Another pairing link, opened in this tab.
    if (route.page === 'pair') return location.reload()
    const newIn = route.page === 'new' ? this.#workspaceFor(route.workspaceId) : undefined
    const id = route.page === 'conversation' ? route.id : newIn && this.drafts.nextIdIn(newIn)
    const before = this.screen.get()
    if (id === before?.conversation.id && newIn === before?.newIn) return
    const conversation = id ? this.#conversation(id) : undefined
    if (conversation !== before?.conversation) {
      this.#unfollow?.()
      this.#unfollow = conversation?.follow()
    }
    this.screen.set(conversation && { conversation, newIn })
  }

  /** Before the host has answered, the last one used is taken on trust, so that one can write while offline. */
  #workspaceFor(wanted = this.#lastUsed.get('workspace')): string | undefined {
    const workspaces = this.overview.get()?.workspaces
    return workspaces ? (workspaces.find(({ id }) => id === wanted) ?? workspaces[0])?.id : wanted
  }

  #conversation(id: string): Conversation {
    const conversation = this.#conversations.get(id) ?? new Conversation(id, this.link, this.call)
    this.#conversations.delete(id)
    this.#conversations.set(id, conversation)
    for (const old of [...this.#conversations.keys()].slice(0, -KEPT_CONVERSATIONS)) this.#conversations.delete(old)
    return conversation
  }
}
