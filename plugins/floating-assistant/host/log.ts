import { logError } from '../../../kit/dsh/context.ts'
import { PLUGIN } from '../constants.ts'

export function report(error: unknown): void {
  logError(PLUGIN, error)
}
