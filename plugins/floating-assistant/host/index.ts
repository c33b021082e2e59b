import { joinSuite } from '../../../kit/contracts/host-plugin.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { SECTION_SERVICES } from '../../../kit/dsh/node/own-section.ts'
import { hostBooted } from '../../../kit/dsh/node/process.ts'
import { DRIVING_SERVICES } from '../../../kit/dsh/node/services.ts'
import { PLUGIN } from '../constants.ts'
import type { AssistantSettings } from '../settings.ts'

export const name = PLUGIN

export function apply(row: Context): void {
  joinSuite<AssistantSettings>(row, {
    name,
    needs: [...DRIVING_SERVICES, ...SECTION_SERVICES],
    start: async (ctx, hub, settings) => {
      await hostBooted(ctx)
      const { startAssistant } = await import('./start.ts')
      startAssistant(ctx, hub, settings)
    },
  })
}
