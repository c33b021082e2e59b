// Of the hosts on one home, one has the window: a browser profile cannot be used twice, and a hotkey cannot be shared.
import { rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { withFileLock } from '../../../../kit/store/file-lock.ts'
import { isAnotherLiveProcess } from '../../../../kit/base/node/is-alive.ts'
import { readText, writeText } from '../../../../kit/store/text-file.ts'

const fileIn = (folder: string): string => join(folder, 'owner.pid')

export function tryToOwn(folder: string): Promise<boolean> {
  const file = fileIn(folder)
  return withFileLock(file, async () => {
    if (await isOwnedByAnother(file)) return false
    await writeText(file, String(process.pid), 0o600)
    return true
  })
}

export function release(folder: string): Promise<void> {
  return rm(fileIn(folder), { force: true })
}

async function isOwnedByAnother(file: string): Promise<boolean> {
  const pid = Number(await readText(file, 64))
  return pid > 0 && isAnotherLiveProcess(pid, (await stat(file)).mtimeMs)
}
