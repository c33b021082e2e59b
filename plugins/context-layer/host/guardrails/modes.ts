// A mode is the host's permission preset and plan mode, plus what we ask about.
import { setPermission, setPlanning } from '../../../../kit/dsh/node/controls.ts'
import { isPlanning, rightsOf } from '../../../../kit/dsh/node/standing.ts'
import type { AskingMode, Mode, ShownMode } from '../../state.ts'
import type { Core } from '../core.ts'
import type { Situation } from '../situation.ts'

/** Full access is the user's choice not to be asked, whichever way they made it. */
export function askingModeOf({ ctx }: Core, { conversationId, choices, settings }: Situation): AskingMode {
  return rightsOf(ctx, conversationId).permission === 'full-access' ? 'acceptEdits' : (choices.mode ?? settings.mode)
}

export function modeOf(core: Core, situation: Situation): ShownMode {
  if (isPlanning(core.ctx, situation.conversationId)) return 'plan'
  const { permission } = rightsOf(core.ctx, situation.conversationId)
  if (permission === 'full-access') return 'bypassPermissions'
  const asking = askingModeOf(core, situation)
  return permission === 'read-only' && asking !== 'custom' ? 'readOnly' : asking
}

/** Plan mode leaves the rest as it is, so that the conversation goes back to it when the plan is approved. */
export async function setMode({ ctx, choices, changed }: Core, conversationId: string, mode: Mode): Promise<void> {
  if (mode === 'bypassPermissions') await setPermission(ctx, conversationId, 'full-access')
  else if (mode !== 'plan') {
    await choices.update(conversationId, () => ({ mode }))
    const staysReadOnly = mode === 'custom' && rightsOf(ctx, conversationId).permission === 'read-only'
    if (!staysReadOnly) await setPermission(ctx, conversationId, 'workspace-write')
  }
  await setPlanning(ctx, conversationId, mode === 'plan')
  changed()
}
