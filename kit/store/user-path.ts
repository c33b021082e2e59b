import { homedir } from 'node:os'
import { resolve } from 'node:path'

/** A path as a person types it into a setting, where `~` is their home folder. */
export function userPath(text: string): string {
  return resolve(text.replace(/^~(?=$|[\\/])/, homedir))
}
