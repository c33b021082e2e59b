import { nanoid } from 'nanoid'
import { CodedError } from '../../../kit/base/errors.ts'
import type { Dispose } from '../../../kit/base/observable.ts'
import { Feed } from '../../../kit/chat/link/node/feed.ts'
import type { Hub } from '../../../kit/chat/link/node/hub.ts'
import { MAX_OPEN_CHATS } from '../limits.ts'
import { sideChatListTopic } from '../state.ts'
import { SideChat, type Answerer } from './side-chat.ts'

/** The open side chats. They exist here, in memory, and nowhere else. */
export class SideChats {
  readonly #hub: Hub
  readonly #answerer: Answerer
  readonly #open = new Map<string, { chat: SideChat; withdraw: Dispose }>()
  readonly #list = new Feed(sideChatListTopic, { epoch: nanoid(8), chats: [] })
  readonly #withdrawList: Dispose

  constructor(hub: Hub, answerer: Answerer) {
    this.#hub = hub
    this.#answerer = answerer
    this.#withdrawList = hub.publish(this.#list)
  }

  open(id: string, conversationId: string): void {
    if (this.#open.has(id)) return
    if (this.#open.size >= MAX_OPEN_CHATS) {
      throw new CodedError('too-many-chats', `At most ${MAX_OPEN_CHATS} side chats can be open`)
    }
    const chat = new SideChat(id, conversationId, this.#answerer, this.#updateList)
    this.#open.set(id, { chat, withdraw: this.#hub.publish(chat.feed) })
    this.#updateList()
  }

  get(id: string): SideChat {
    const entry = this.#open.get(id)
    if (!entry) throw new CodedError('chat-ended', 'This side chat has ended')
    return entry.chat
  }

  async close(id: string): Promise<void> {
    const entry = this.#open.get(id)
    if (!entry) return
    this.#open.delete(id)
    entry.withdraw()
    this.#updateList()
    await entry.chat.stop()
  }

  async closeThoseOf(conversationIds: readonly string[]): Promise<void> {
    const chats = [...this.#open.values()].filter(({ chat }) => conversationIds.includes(chat.conversationId))
    await Promise.all(chats.map(({ chat }) => this.close(chat.id)))
  }

  /** The list goes first, so that pages do not take this for the user closing their side chats. */
  async endAll(): Promise<void> {
    this.#withdrawList()
    await Promise.all([...this.#open.keys()].map((id) => this.close(id)))
  }

  readonly #updateList = (): void => {
    this.#list.push({ ...this.#list.state, chats: [...this.#open.values()].map(({ chat }) => chat.summary) })
  }
}
