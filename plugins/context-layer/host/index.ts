import { joinSuite } from '../../../kit/contracts/host-plugin.ts'
import { mountChild, type Context } from '../../../kit/dsh/context.ts'
import { SECTION_SERVICES } from '../../../kit/dsh/node/own-section.ts'
import { hostBooted } from '../../../kit/dsh/node/process.ts'
import { PLUGIN } from '../constants.ts'
import type { ContextSettings } from '../settings.ts'
import { failClosed } from './fail-closed.ts'

export const name = PLUGIN

export function apply(row: Context): void {
  mountChild(row, { name, needs: SECTION_SERVICES, start: failClosed })
  joinSuite<ContextSettings>(row, {
    name,
    needs: SECTION_SERVICES,
    start: async (ctx, hub, settings) => {
      // A row that adds a tool or a command whose name is taken ends the host, so we go last.
      await hostBooted(ctx)
      const { startContextLayer } = await import('./start.ts')
      await startContextLayer(ctx, hub, settings)
    },
  })
}
