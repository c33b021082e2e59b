// Places in and around the host's message box.
import type { ComponentType, ReactElement } from 'react'
import type { Context } from '../context.ts'
import { toolCallRef } from '../message-ref.ts'
import { addToSlot } from './slots.tsx'
import './composer-slots.css'

export interface PendingApproval {
  /** Names the tool call. */
  ref: string
  /** Matches the row of buttons on the host's card. */
  buttonRow: string
  allowOnce: () => Promise<unknown>
}

export interface ComposerProps {
  conversationId: string
  /** It has no message yet. */
  isBlank: boolean
  /** Undefined where the conversation has no plan mode. */
  isPlanning: boolean | undefined
  /** Changes with the conversation's permissions, and when a turn begins or ends. */
  revision: string
  approval: PendingApproval | undefined
}

interface HostPending {
  kind: string
  key: string
  payload: { approvalId: string; callId?: string }
  respond(result: object): Promise<unknown>
}

interface HostProps {
  sessionId: string
  session: { running: boolean; composerPhase: string; pending: readonly HostPending[] }
  useProjection: {
    (key: 'plan'): { active: boolean; pending: boolean } | undefined
    (key: 'permissions'): { currentValue: string } | undefined
  }
}

const SLOTS = { toolbar: 'conversation.input.left', above: 'conversation.input.dock' }

/** It stays mounted while an approval or a question takes the box's place. */
export function addToComposer(
  ctx: Context,
  place: keyof typeof SLOTS,
  id: string,
  Content: ComponentType<ComposerProps>,
): void {
  addToSlot(
    ctx,
    { name: SLOTS[place], id },
    function Entry({ sessionId, session, useProjection }: HostProps): ReactElement {
      const plan = useProjection('plan')
      const isPlanning = plan && plan.active !== plan.pending
      const revision = [useProjection('permissions')?.currentValue, isPlanning, session.running].join()
      const approval = approvalOf(sessionId, session.pending)
      const isBlank = session.composerPhase === 'blank'
      return <Content key={sessionId} conversationId={sessionId} {...{ isBlank, isPlanning, revision, approval }} />
    },
  )
}

function approvalOf(sessionId: string, pending: readonly HostPending[]): PendingApproval | undefined {
  const waiting = pending.find(({ kind }) => kind === 'approval')
  if (!waiting?.payload.callId) return undefined
  const { approvalId, callId } = waiting.payload
  return {
    ref: toolCallRef(callId),
    buttonRow: `[data-approval-key="${CSS.escape(waiting.key)}"] div:has(> button)`,
    allowOnce: () => waiting.respond({ ok: true, value: { sessionId, approvalId, outcome: 'allowed-once' } }),
  }
}
