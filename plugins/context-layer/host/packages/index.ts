import type { Context } from '../../../../kit/dsh/context.ts'
import { onTurnBoundary } from '../../../../kit/dsh/node/activity.ts'
import type { Core } from '../core.ts'
import { report } from '../log.ts'

export function startPackages(ctx: Context, { packages }: Core): void {
  onTurnBoundary(ctx, (id, isStart) => (isStart ? packages.hold(id) : packages.release(id)))
  packages.sweep().catch(report)
}
