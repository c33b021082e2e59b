import { toFailure, type Failure } from '../../../../kit/base/errors.ts'
import { Cell, type Dispose } from '../../../../kit/base/observable.ts'
import type { Caller } from '../../../../kit/chat/link/protocol.ts'
import type { Link } from '../../../../kit/chat/link/web/link.ts'
import { ReadingPosition } from '../../../../kit/chat/web/use-stick-to-bottom.ts'
import { conversationTopic } from '../../../../kit/dsh/conversation-topic.ts'
import type { ConversationSnapshot } from '../../../../kit/dsh/node/watch-conversation.ts'
import type { PanelApi } from '../../protocol.ts'
import { Uploads } from '../composer/uploads.ts'
import { withKnownTurns } from './join-pages.ts'

/** What the page knows of one conversation. It keeps that while the conversation is off screen. */
export class Conversation {
  readonly id: string
  readonly snapshot = new Cell<ConversationSnapshot | undefined>(undefined)
  /** Why there is no snapshot. */
  readonly absence = new Cell<Failure | undefined>(undefined)
  /** Why the last thing that the user did here failed. */
  readonly problem = new Cell<Failure | undefined>(undefined)
  readonly position = new ReadingPosition()
  readonly uploads = new Uploads()
  readonly #link: Link
  readonly #call: Caller<PanelApi>

  constructor(id: string, link: Link, call: Caller<PanelApi>) {
    this.id = id
    this.#link = link
    this.#call = call
  }

  follow(): Dispose {
    return this.#link.follow(conversationTopic(this.id), (state) => {
      this.absence.set('failure' in state ? state.failure : undefined)
      this.snapshot.set(
        'failure' in state ? undefined : { ...withKnownTurns(this.snapshot.get(), state), info: state.info },
      )
    })
  }

  async loadOlder(): Promise<void> {
    const before = this.snapshot.get()?.transcript[0]?.id
    if (before === undefined) return
    const { transcript, hasOlder } = await this.#call('older', { conversationId: this.id, before })
    const now = this.snapshot.get()
    if (now?.transcript[0]?.id === before)
      this.snapshot.set({ ...now, transcript: [...transcript, ...now.transcript], hasOlder })
  }

  /** Shows the failure, if there is one, above the composer. */
  attempt(task: Promise<unknown>): void {
    this.problem.set(undefined)
    task.catch((error: unknown) => this.problem.set(toFailure(error)))
  }
}
