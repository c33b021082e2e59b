import { mkdir, readFile, stat } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { CodedError, hasCode } from '../base/errors.ts'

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

/** Replaces the file in one step, so that no reader and no crash sees half of it. */
export async function writeText(file: string, text: string, mode?: number): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic')
  await mkdir(dirname(file), { recursive: true, mode: 0o700 })
  await writeFileAtomic(file, text, { mode })
}
