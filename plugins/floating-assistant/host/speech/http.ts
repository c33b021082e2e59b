import { messageOf } from '../../../../kit/base/errors.ts'

export const urlUnder = (base: string, path: string): string => `${base.replace(/\/+$/, '')}/${path}`

/** Node's own message is only "fetch failed" or "terminated". */
export function causeOf(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined
  return messageOf(cause instanceof AggregateError ? cause.errors[0] : (cause ?? error))
}
