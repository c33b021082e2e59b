import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'

export const SAMPLE_FILE = 'retry.ts'

export const SAMPLE_CODE = `export function backoff(attempt: number): number {
  const ceiling = Math.min(500 * 2 ** attempt, 10_000)
  return Math.random() * ceiling
}
`

/** Gives the demo a file to read. Resolves to whether it was new. */
export async function writeSampleProject(folder: string): Promise<boolean> {
  const file = join(folder, SAMPLE_FILE)
  if (existsSync(file)) return false
  await writeFile(file, SAMPLE_CODE)
  return true
}
