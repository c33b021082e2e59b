import type { Context } from '../../../../kit/dsh/context.ts'
import { isHeadless } from '../../../../kit/dsh/node/process.ts'

export type HeadlessChoices = Partial<Record<'mode' | 'provider' | 'model', string>>

/** From the environment, since the host's command line refuses options that it does not know. */
export function headlessChoices(ctx: Context): HeadlessChoices {
  if (!isHeadless(ctx)) return {}
  const given = (name: string): string | undefined => process.env[`DSH_SIDEKICK_${name}`]?.trim() || undefined
  return { mode: given('MODE'), provider: given('PROVIDER'), model: given('MODEL') }
}
