// The approval that a conversation waits for, as the host's page knows it.
import type { Observable } from '../../base/observable.ts'
import type { Context } from '../context.ts'
import { toolCallRef } from '../message-ref.ts'
import { sessionsOf, type Binding, type Store } from './sessions.ts'

export interface PendingApproval {
  /** Names the tool call. */
  ref: string
  /** Matches the row of buttons on the host's card. */
  buttonRow: string
  allowOnce: () => Promise<unknown>
}

type Waiting = { kind: string; key: string } & (
  | { payload: { approvalId: string; callId?: string }; respond(result: object): Promise<unknown> }
  | { callId?: string; answer(outcome: 'allowed-once'): Promise<unknown> }
)

/** It has one of the two, or both. Then `sessionStatus` is a service of its own, and reading it here throws. */
interface SessionUi {
  pendingInteractions?: Store<ReadonlyMap<string, Waiting>>
  sessionStatus?: Store<ReadonlyMap<string, { pendingInteraction?: Waiting }>>
}

interface Source {
  name: string
  waitingIn: (conversationId: string) => Observable<Waiting | undefined>
}

/** For kit/dsh only. Undefined on a host that keeps them somewhere else. */
export function approvalSourceOf(ctx: Context): Source | undefined {
  const ui = ctx.get('uiSession') as SessionUi | undefined
  if (!ui) {
    const waitingIn: Source['waitingIn'] = (id) => {
      const binding = sessionsOf(ctx).binding(id) as Binding<{ pending?: readonly Waiting[] }> | undefined
      return select(binding?.session, ({ pending }) => pending?.find(({ kind }) => kind === 'approval'))
    }
    return { name: 'session', waitingIn }
  }
  if (ui.pendingInteractions) {
    return { name: 'pendingInteractions', waitingIn: (id) => select(ui.pendingInteractions, (all) => all.get(id)) }
  }
  const status = ui.sessionStatus
  return (
    status && { name: 'sessionStatus', waitingIn: (id) => select(status, (all) => all.get(id)?.pendingInteraction) }
  )
}

/** For kit/dsh only. */
export function waitingIn(ctx: Context, conversationId: string): Observable<Waiting | undefined> {
  return approvalSourceOf(ctx)?.waitingIn(conversationId) ?? select(undefined, () => undefined)
}

/** For kit/dsh only. */
export function approvalOf(sessionId: string, waiting: Waiting | undefined): PendingApproval | undefined {
  if (waiting?.kind !== 'approval') return undefined
  const { callId } = 'answer' in waiting ? waiting : waiting.payload
  if (!callId) return undefined
  const outcome = 'allowed-once'
  return {
    ref: toolCallRef(callId),
    buttonRow: `[data-approval-key="${CSS.escape(waiting.key)}"] > * > div:has(> button)`,
    allowOnce: () =>
      'answer' in waiting
        ? waiting.answer(outcome)
        : waiting.respond({ ok: true, value: { sessionId, approvalId: waiting.payload.approvalId, outcome } }),
  }
}

function select<Snapshot, Part>(
  store: Store<Snapshot> | undefined,
  part: (snapshot: Snapshot) => Part,
): Observable<Part | undefined> {
  return {
    get: () => store && part(store.getSnapshot()),
    subscribe: (listener) => store?.subscribe(listener) ?? (() => undefined),
  }
}
