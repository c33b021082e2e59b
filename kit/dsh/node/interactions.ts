import { Cell } from '../../base/observable.ts'
import type { Answer, Approval, Inquiry, Interaction, Pending } from '../../chat/interactions.ts'
import type { Context } from '../context.ts'
import { alreadyAnswered, REQUESTS_SERVICE, type OpenRequest, type Response, type WatchRequests } from './requests.ts'

export interface Trace extends Pending {
  kind: Interaction['kind']
  askedAt: string
  outcome: string
}

const TRACES = 20

/** The approvals and questions that wait for the user. The host's page sees the same ones, and the first answer wins. */
export class Interactions {
  readonly pending = new Cell<Interaction[]>([])
  /** The last few that were asked, for finding out why one did not show. */
  recent: Trace[] = []
  readonly #requests = new Map<string, OpenRequest>()

  constructor(ctx: Context, onError: (error: unknown) => void) {
    const lifetime = new AbortController()
    ctx.effect(() => () => lifetime.abort())
    const watch = ctx.get(REQUESTS_SERVICE) as WatchRequests
    watch(
      { opened: (request) => this.#add(request), closed: (id, outcome) => this.#remove(id, outcome) },
      lifetime.signal,
    ).catch(onError)
  }

  onNew(listener: (interaction: Interaction) => void): void {
    let known = this.pending.get()
    this.pending.subscribe(() => {
      const added = this.pending.get().filter((each) => !known.includes(each))
      known = this.pending.get()
      added.forEach(listener)
    })
  }

  /** Throws `already-answered` when it is no longer pending. */
  find<Kind extends Interaction['kind']>(id: string, kind?: Kind): Interaction & { kind: Kind } {
    const found = this.pending.get().find((pending) => pending.id === id)
    if (!found || (kind && found.kind !== kind)) throw alreadyAnswered()
    return found as Interaction & { kind: Kind }
  }

  decide(approval: Approval, isAllowed: boolean): Promise<void> {
    return this.#respond(approval, isAllowed ? 'allowed-once' : 'rejected')
  }

  answer(inquiry: Inquiry, given: Answer[]): Promise<void> {
    const answers = given.map(({ selected, custom }, index) => {
      const id = this.#requests.get(inquiry.id)?.questions[index]?.id
      return custom.trim() === '' ? { id, selected } : { id, selected, custom: custom.trim() }
    })
    return this.#respond(inquiry, { answers })
  }

  /** The model is told that the user would not answer. */
  dismiss(inquiry: Inquiry): Promise<void> {
    return this.#respond(inquiry, 'dismissed')
  }

  #respond({ id }: Interaction, response: Response): Promise<void> {
    return this.#requests.get(id)?.respond(response) ?? Promise.reject(alreadyAnswered())
  }

  #add(request: OpenRequest): void {
    const { id, conversationId, kind } = request.interaction
    this.#requests.set(id, request)
    const trace = { id, conversationId, kind, askedAt: new Date().toISOString(), outcome: 'pending' }
    this.recent = [...this.recent, trace].slice(-TRACES)
    this.pending.set([...this.pending.get(), request.interaction])
  }

  #remove(id: string, outcome: string): void {
    this.#requests.delete(id)
    this.recent = this.recent.map((trace) => (trace.id === id ? { ...trace, outcome } : trace))
    this.pending.set(this.pending.get().filter((pending) => pending.id !== id))
  }
}
