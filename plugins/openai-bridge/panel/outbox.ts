import { nanoid } from 'nanoid'
import { toFailure, type Failure } from '../../../kit/base/errors.ts'
import type { Observable } from '../../../kit/base/observable.ts'
import type { Caller } from '../../../kit/chat/link/protocol.ts'
import type { OutgoingMessage } from '../../../kit/dsh/node/inbox.ts'
import type { PanelApi } from '../protocol.ts'
import { messageText, type Draft } from './drafts.ts'
import { StoredItems } from './stored-items.ts'

const RETRY_MS = 2000

/** These say nothing about the message, which may or may not have arrived. */
const PASSING_FAILURES = ['unreachable', 'refused', 'rate-limited', 'unpaired', 'switched-off']

export interface Letter {
  id: string
  conversationId: string
  /** Where the conversation is to be made, if this may be its first message. */
  workspaceId?: string
  draft: Draft
  delivery: OutgoingMessage['delivery']
  order: number
  /** From then on the host may have it, so it can no longer be taken back. */
  wasTried?: boolean
}

/** Messages on their way to the host, in order. Each is repeated until it is answered, and the host takes it once. */
export class Outbox {
  readonly #letters = new StoredItems<Letter>('outbox')
  readonly changes: Observable<unknown> = this.#letters.items
  readonly #call: Caller<PanelApi>
  readonly #isOnline: Observable<boolean>
  readonly #onRefused: (letter: Letter, failure: Failure) => void
  #isFlushing = false

  constructor(
    call: Caller<PanelApi>,
    isOnline: Observable<boolean>,
    onRefused: (letter: Letter, failure: Failure) => void,
  ) {
    this.#call = call
    this.#isOnline = isOnline
    this.#onRefused = onRefused
    isOnline.subscribe(this.#flush)
  }

  get letters(): Letter[] {
    return [...this.#letters.items.get().values()].sort((a, b) => a.order - b.order)
  }

  add(letter: Omit<Letter, 'id' | 'order'>): void {
    const { letters } = this
    const earlier = letters.find(({ conversationId }) => conversationId === letter.conversationId)
    const id = nanoid()
    const order = Math.max(Date.now(), (letters.at(-1)?.order ?? 0) + 1)
    this.#letters.set(id, { ...letter, workspaceId: letter.workspaceId ?? earlier?.workspaceId, id, order })
    this.#flush()
  }

  remove(id: string): void {
    this.#letters.set(id, undefined)
  }

  readonly #flush = (): void => {
    const [letter] = this.letters
    if (!letter || this.#isFlushing || !this.#isOnline.get()) return
    this.#isFlushing = true
    void this.#deliver(letter).then((isSettled) => {
      this.#isFlushing = false
      setTimeout(this.#flush, isSettled ? 0 : RETRY_MS)
    })
  }

  async #deliver(letter: Letter): Promise<boolean> {
    const { id, conversationId, workspaceId, draft, delivery } = letter
    this.#letters.set(id, { ...letter, wasTried: true })
    try {
      const content = { text: messageText(draft), files: draft.files.map(({ path }) => path) }
      await this.#call('send', { conversationId, workspaceId, messageId: id, delivery, ...content })
    } catch (error) {
      const failure = toFailure(error)
      if (PASSING_FAILURES.includes(failure.code)) return false
      // Another tab may have got the same answer first.
      if (this.#letters.get(id)) this.#onRefused(letter, failure)
    }
    this.remove(id)
    return true
  }
}
