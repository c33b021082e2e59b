import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const PREFIX = 'sidekick-unit-'

/** A fresh folder that is removed after the test. */
export async function tempFolder(test: { after: (cleanUp: () => Promise<void>) => void }): Promise<string> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), PREFIX)))
  test.after(() => rm(folder, { recursive: true, force: true }))
  return folder
}
