import { joinSuite } from '../../../kit/contracts/host-plugin.ts'
import { mountChild, type Context } from '../../../kit/dsh/context.ts'
import { enforceLimitedTurns, LIMITED_TURN_SERVICES } from '../../../kit/dsh/node/limited-turns.ts'
import { ROUTE_SERVICES } from '../../../kit/dsh/node/routes.ts'
import { DRIVING_SERVICES } from '../../../kit/dsh/node/services.ts'
import { PLUGIN } from '../constants.ts'
import type { BridgeSettings } from '../settings.ts'
import { report } from './log.ts'

export const name = PLUGIN

/** Present while limited turns are enforced, so that the bridge cannot run without that. */
const GUARD_SERVICE = 'sidekickLimitedTurns'

export function apply(row: Context): void {
  // Outside the switch: turning the bridge off must not free a turn that a limited device has started or queued.
  const guard = (ctx: Context): void => {
    enforceLimitedTurns(ctx, report)
    ctx.provide(GUARD_SERVICE, {})
  }
  mountChild(row, { name, needs: LIMITED_TURN_SERVICES, start: guard })
  joinSuite<BridgeSettings>(row, {
    name,
    needs: [GUARD_SERVICE, ...DRIVING_SERVICES, ...ROUTE_SERVICES],
    start: async (ctx, hub, settings) => {
      const { startBridge } = await import('./start.ts')
      await startBridge(ctx, hub, settings)
    },
  })
}
