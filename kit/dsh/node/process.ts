import { userPath } from '../../store/user-path.ts'
import type { Context } from '../context.ts'

/** `$DSH_HOME`, as the host resolved it. */
export function hostHome(ctx: Context): string {
  return (ctx.get('dshHomePath') as () => string)()
}

/** The same, for code that runs outside the host. */
export function hostHomeFromEnvironment(): string {
  return userPath(process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh')
}

export const HOME_SERVICES = ['dshHomePath']

/** Resolves once every row of the profile has started. A row's own start must not await it, but a child's may. */
export async function hostBooted(ctx: Context): Promise<void> {
  await (ctx.get('loader') as { await(): Promise<unknown> } | undefined)?.await()
}

/** `dsh --profile headless`: one task, and nobody to ask. */
export function isHeadless(ctx: Context): boolean {
  return ctx.get('headlessStartup') !== undefined
}
