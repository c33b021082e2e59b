import { nanoid } from 'nanoid'
import { CodedError } from '../../base/errors.ts'
import { Cell } from '../../base/observable.ts'
import type { Answer, Approval, Inquiry, Interaction, Pending, Question } from '../../chat/interactions.ts'
import type { Context } from '../context.ts'
import { toolCallRef } from '../message-ref.ts'

export interface Trace extends Pending {
  kind: Interaction['kind']
  askedAt: string
  outcome: string
}

const TRACES = 20

interface HostQuestion {
  id: string
  question: string
  header?: string
  detail?: string
  options?: Question['options']
  multiSelect?: boolean
  intent?: { approve?: string }
}

type HostFrame = { sessionId: string } & (
  | { type: 'approval/requested'; approvalId: string; toolName: string; callId?: string; reason?: string }
  | { type: 'approval/resolved'; approvalId: string; outcome: string }
  | { type: 'question/requested'; questions: HostQuestion[] }
  | { type: 'question/resolved'; questionRpcId: string; outcome: string }
)

interface ApiProxy {
  events: { mux(request: object, signal: AbortSignal): AsyncIterable<{ rpcId: string; payload: HostFrame }> }
  respond(response: object): Promise<{ accepted: boolean; reason?: string }>
}

/** The approvals and questions that wait for the user. The host's page sees the same ones, and the first answer wins. */
export class Interactions {
  readonly pending = new Cell<Interaction[]>([])
  /** The last few that were asked, for finding out why one did not show. */
  recent: Trace[] = []
  readonly #api: ApiProxy
  /** What the host wants back with an answer: its id for the request, and for each question. */
  readonly #hostIds = new WeakMap<Interaction, { rpcId: string; questionIds: string[] }>()

  constructor(ctx: Context, onError: (error: unknown) => void) {
    this.#api = ctx.get('apiProxy') as ApiProxy
    const lifetime = new AbortController()
    ctx.effect(() => () => lifetime.abort())
    this.#listen(lifetime.signal).catch(onError)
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
    const outcome = isAllowed ? 'allowed-once' : 'rejected'
    const value = { sessionId: approval.conversationId, approvalId: approval.id, outcome }
    return this.#respond(approval, { ok: true, value })
  }

  answer(inquiry: Inquiry, given: Answer[]): Promise<void> {
    const answers = given.map(({ selected, custom }, index) => {
      const id = this.#hostIds.get(inquiry)?.questionIds[index]
      return custom.trim() === '' ? { id, selected } : { id, selected, custom: custom.trim() }
    })
    return this.#respond(inquiry, { ok: true, value: { sessionId: inquiry.conversationId, answer: { answers } } })
  }

  /** The model is told that the user would not answer. */
  dismiss(inquiry: Inquiry): Promise<void> {
    return this.#respond(inquiry, { ok: false, error: { code: 'cancelled', message: 'Dismissed', details: {} } })
  }

  async #respond(interaction: Interaction, result: object): Promise<void> {
    const rpcId = this.#hostIds.get(interaction)?.rpcId
    const { accepted, reason } = await this.#api.respond({ type: 'client-response', rpcId, result })
    if (accepted) return
    throw reason === 'not-pending'
      ? alreadyAnswered()
      : new CodedError('invalid', 'The answers do not fit the questions')
  }

  async #listen(signal: AbortSignal): Promise<void> {
    const add = (interaction: Interaction, rpcId: string, questions: HostQuestion[] = []): void => {
      this.#hostIds.set(interaction, { rpcId, questionIds: questions.map(({ id }) => id) })
      const { id, conversationId, kind } = interaction
      const trace = { id, conversationId, kind, askedAt: new Date().toISOString(), outcome: 'pending' }
      this.recent = [...this.recent, trace].slice(-TRACES)
      this.pending.set([...this.pending.get(), interaction])
    }
    const remove = (id: string, outcome: string): void => {
      this.recent = this.recent.map((trace) => (trace.id === id ? { ...trace, outcome } : trace))
      this.pending.set(this.pending.get().filter((pending) => pending.id !== id))
    }

    for await (const { rpcId, payload: frame } of this.#api.events.mux({ rpcId: nanoid(), payload: {} }, signal)) {
      const conversationId = frame.sessionId
      if (frame.type === 'approval/requested') {
        const { approvalId: id, toolName: tool, callId, reason } = frame
        add({ kind: 'approval', id, conversationId, tool, reason, ref: callId && toolCallRef(callId) }, rpcId)
      }
      if (frame.type === 'question/requested') {
        const questions = frame.questions.map(toQuestion)
        add({ kind: 'questions', id: rpcId, conversationId, questions }, rpcId, frame.questions)
      }
      if (frame.type === 'approval/resolved') remove(frame.approvalId, frame.outcome)
      if (frame.type === 'question/resolved') remove(frame.questionRpcId, frame.outcome)
    }
  }
}

function toQuestion({ question, header, detail, options = [], multiSelect = false, intent }: HostQuestion): Question {
  return { text: question, header, detail, options, isMultiple: multiSelect, approves: intent?.approve }
}

function alreadyAnswered(): CodedError {
  return new CodedError('already-answered', 'This has already been answered')
}
