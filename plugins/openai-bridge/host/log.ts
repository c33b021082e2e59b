import { logError, logInfo } from '../../../kit/dsh/context.ts'
import { PLUGIN } from '../constants.ts'

/** Never give it a credential or a code. */
export function log(text: string): void {
  logInfo(PLUGIN, text)
}

export function report(error: unknown): void {
  logError(PLUGIN, error)
}
