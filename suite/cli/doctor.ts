import { inWords, isHealthy } from '../diagnosis.ts'
import type { SuiteApi } from '../protocol.ts'
import { hostCaller } from './host-caller.ts'

/** Exits with 1 unless all that is switched on works. */
export async function doctor(isJson: boolean): Promise<void> {
  const diagnosis = await hostCaller<SuiteApi>('suite')('diagnose', {})
  console.log(isJson ? JSON.stringify(diagnosis) : inWords(diagnosis))
  if (!isHealthy(diagnosis)) process.exitCode = 1
}
