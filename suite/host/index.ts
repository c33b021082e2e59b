import { mountChild, type Context } from '../../kit/dsh/context.ts'
import { HOME_SERVICES } from '../../kit/dsh/node/process.ts'

export const name = 'sidekick'

/** The host waits for it, so once the host has booted, the suite is either there or not coming. */
export async function apply(row: Context): Promise<void> {
  const start = async (ctx: Context): Promise<void> => {
    const { startSuite } = await import('./suite.ts')
    await startSuite(ctx)
  }
  await mountChild(row, { name, needs: HOME_SERVICES, start }).settled
}
