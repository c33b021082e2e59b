import { mountChild, type Context } from '../../kit/dsh/context.ts'
import { APPEARANCE_SERVICES } from '../../kit/dsh/web/appearance.ts'
import { SLOT_SERVICES } from '../../kit/dsh/web/slots.tsx'
import { startWebSuite } from './suite.tsx'

export const name = 'sidekick'

export function apply(entry: Context): void {
  mountChild(entry, { name, needs: [...APPEARANCE_SERVICES, ...SLOT_SERVICES], start: startWebSuite })
}
