// Places in and around the host's message box.
import { useMemo, type ComponentType, type ReactElement } from 'react'
import { useObservable } from '../../ui/use-observable.ts'
import type { Context } from '../context.ts'
import { approvalOf, waitingIn, type PendingApproval } from './approvals.ts'
import { messageBoxOf } from './message-box.ts'
import { addToSlot } from './slots.tsx'
import './composer-slots.css'

export interface ComposerProps {
  conversationId: string
  /** It has no message yet. */
  isBlank: boolean
  /** Undefined where the conversation has no plan mode. */
  isPlanning: boolean | undefined
  /** Changes with the conversation's permissions, and when a turn begins or ends. */
  revision: string
  approval: PendingApproval | undefined
  focusComposer: () => void
}

/** Newer hosts have no `composerPhase`, only what it is worked out from. */
interface Session {
  running: boolean
  composerPhase?: string
  blank: boolean
  awaitingFirstTurn?: boolean
  promptAttempted?: boolean
}

type UseFlag<Snapshot> = (select: (snapshot: Snapshot) => boolean) => boolean

interface HostProps {
  sessionId: string
  useSession: UseFlag<Session>
  useConversation?: UseFlag<{ activeTargets: ReadonlySet<string> }>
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
    function Entry({ sessionId, useSession, useConversation = () => false, useProjection }: HostProps): ReactElement {
      const plan = useProjection('plan')
      const isPlanning = plan && plan.active !== plan.pending
      const isRunning = useSession(({ running }) => running)
      const hasRows = useConversation(({ activeTargets }) => activeTargets.size > 0)
      const waiting = useObservable(useMemo(() => waitingIn(ctx, sessionId), [sessionId]))
      return (
        <Content
          key={sessionId}
          conversationId={sessionId}
          isBlank={useSession(isUntouched) && !hasRows}
          isPlanning={isPlanning}
          revision={[useProjection('permissions')?.currentValue, isPlanning, isRunning].join()}
          approval={approvalOf(sessionId, waiting)}
          focusComposer={() => messageBoxOf(ctx, sessionId)?.focus()}
        />
      )
    },
  )
}

function isUntouched({ composerPhase, blank, awaitingFirstTurn, running, promptAttempted }: Session): boolean {
  if (composerPhase) return composerPhase === 'blank'
  return (blank || awaitingFirstTurn === true) && !running && !promptAttempted
}
