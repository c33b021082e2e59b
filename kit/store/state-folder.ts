import { join } from 'node:path'

/** Where all that the suite stores is kept. */
export function assistantFolder(hostHome: string): string {
  return join(stateFolder(hostHome), 'assistant')
}

export function stateFolder(hostHome: string): string {
  return join(hostHome, 'sidekick')
}
