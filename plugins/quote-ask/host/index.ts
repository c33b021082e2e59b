import { joinSuite } from '../../../kit/contracts/host-plugin.ts'
import type { Context } from '../../../kit/dsh/context.ts'
import { CONVERSATION_SERVICES } from '../../../kit/dsh/node/conversations.ts'
import { MODEL_SERVICES } from '../../../kit/dsh/node/models.ts'
import { READ_TOOL_SERVICES } from '../../../kit/dsh/node/read-tools.ts'
import { ROUTE_SERVICES } from '../../../kit/dsh/node/routes.ts'
import type { QuoteAskSettings } from '../settings.ts'

export const name = 'quote-ask'

export function apply(row: Context): void {
  joinSuite<QuoteAskSettings>(row, {
    name,
    needs: [...CONVERSATION_SERVICES, ...MODEL_SERVICES, ...READ_TOOL_SERVICES, ...ROUTE_SERVICES],
    start: async (ctx, hub, settings) => {
      const { startSideChats } = await import('./calls.ts')
      startSideChats(ctx, hub, settings)
    },
  })
}
