import { join } from 'node:path'

/** Where all that the suite stores is kept. */
export function stateFolder(hostHome: string): string {
  return join(hostHome, 'sidekick')
}
