import type { Context } from '../context.ts'

interface Credentials {
  resolve(name: string): Promise<{ value: string } | undefined>
  set(name: string, value: string): Promise<void>
}

/** A secret that we must be able to read back, from the host's credential store. It is made on first use. */
export async function keptSecret(ctx: Context, name: string, make: () => string): Promise<string> {
  const credentials = ctx.get('credentials') as Credentials
  const kept = await credentials.resolve(name)
  if (kept) return kept.value
  const value = make()
  await credentials.set(name, value)
  return value
}
