import { chmod, chown, mkdir, readFile, realpath, rename, stat, writeFile } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { CodedError, hasCode } from '../base/errors.ts'
import { unwritable } from './file-faults.ts'
import { withPartialFile } from './partial-file.ts'

/** Reads UTF-8 text, with or without a BOM. Undefined when there is no such file. */
export async function readText(file: string, maxBytes: number): Promise<string | undefined> {
  try {
    if ((await stat(file)).size > maxBytes) {
      throw new CodedError('too-large', `${basename(file)} is larger than ${maxBytes} bytes`)
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file))
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined
    if (hasCode(error, 'ERR_ENCODING_INVALID_ENCODED_DATA')) {
      throw new CodedError('invalid', `${basename(file)} is not UTF-8. Save it as UTF-8`, { cause: error })
    }
    throw error
  }
}

/**
 * Replaces the file in one step, so that no reader and no crash sees half of it. A link stays a link.
 * write-file-atomic would do this, but it patches `process`, and on a full disk takes part of the text for all of it.
 */
export function writeText(file: string, text: string, mode?: number): Promise<void> {
  return replace(file, text, mode).catch(unwritable(file))
}

async function replace(file: string, text: string, mode: number | undefined): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
  const target = await realpath(file).catch(() => file)
  const old = await stat(target).catch(() => undefined)
  await withPartialFile(dirname(target), async (partial) => {
    await writeFile(partial, text, { flag: 'wx', mode: mode ?? old?.mode, flush: true })
    // Only root can give a file away, and not every file system has owners and modes.
    if (old) await chown(partial, old.uid, old.gid).catch(() => undefined)
    if (old) await chmod(partial, mode ?? old.mode).catch(() => undefined)
    await rename(partial, target)
  })
}
