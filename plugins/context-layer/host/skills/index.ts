import type { Context } from '../../../../kit/dsh/context.ts'
import { beforeEachStep } from '../../../../kit/dsh/node/assembly.ts'
import { onTurnBoundary } from '../../../../kit/dsh/node/activity.ts'
import { provideSkills } from '../../../../kit/dsh/node/skills.ts'
import type { Core } from '../core.ts'
import { report } from '../log.ts'

/** Adds our skills to the host's list, and has it look again when they have changed. */
export function startSkills(ctx: Context, core: Core): void {
  const { skills } = core
  const outdated = provideSkills(ctx, (workspace, conversationId) => skills.serve(workspace, conversationId))
  skills.onOutdated = outdated

  const beginning = new Set<string>()
  onTurnBoundary(ctx, (id, isStart) => (isStart ? beginning.add(id) : beginning.delete(id)))
  beforeEachStep(ctx, async (conversationId) => {
    if (beginning.delete(conversationId)) await skills.refresh(conversationId).catch(report)
    return false
  })
}
