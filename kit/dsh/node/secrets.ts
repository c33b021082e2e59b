import type { Context } from '../context.ts'

interface Credentials {
  resolve(name: string): Promise<{ value: string } | undefined>
  set(name: string, value: string): Promise<void>
  unset(name: string): Promise<void>
}

const credentialsOf = (ctx: Context): Credentials => ctx.get('credentials') as Credentials

export async function readSecret(ctx: Context, name: string): Promise<string | undefined> {
  // A headless host may have no store.
  return (await (ctx.get('credentials') as Credentials | undefined)?.resolve(name))?.value
}

/** Undefined removes it. */
export function writeSecret(ctx: Context, name: string, value: string | undefined): Promise<void> {
  return value === undefined ? credentialsOf(ctx).unset(name) : credentialsOf(ctx).set(name, value)
}

/** A secret that we must be able to read back, from the host's credential store. It is made on first use. */
export async function keptSecret(ctx: Context, name: string, make: () => string): Promise<string> {
  const kept = await readSecret(ctx, name)
  if (kept !== undefined) return kept
  const value = make()
  await writeSecret(ctx, name, value)
  return value
}
