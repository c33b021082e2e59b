import { mountChild, type Context } from '../../kit/dsh/context.ts'
import { HOME_SERVICES } from '../../kit/dsh/node/process.ts'

export const name = 'sidekick'

export function apply(row: Context): void {
  const start = async (ctx: Context): Promise<void> => {
    const { startSuite } = await import('./suite.ts')
    await startSuite(ctx)
  }
  mountChild(row, { name, needs: HOME_SERVICES, start })
}
