import { lstat, mkdir, realpath, rename, writeFile } from 'node:fs/promises'
import { join, parse } from 'node:path'
import { CodedError, hasCode } from '../../../../kit/base/errors.ts'
import { sliceWhole } from '../../../../kit/base/text.ts'
import { withPartialFile } from '../../../../kit/store/partial-file.ts'
import { UPLOAD_FOLDER } from '../../constants.ts'
import type { Uploaded } from '../../protocol.ts'

/** With a suffix and an extension, this many Chinese characters still fit a file system's 255 bytes. */
const MAX_STEM_LENGTH = 60
const MAX_EXTENSION_LENGTH = 16

/** Windows has devices of the first names, and the host takes files of the others as instructions. */
const RESERVED = /^((con|prn|aux|nul|com\d|lpt\d)(\.|$)|(agents|claude)(\.local)?\.md$)/i

/** One plain file name that every system accepts, and that is not hidden. */
export function safeName(given: string): string {
  const cleaned = (given.normalize('NFC').split(/[\\/]/).at(-1) ?? '')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}<>:"|?*]/gu, '_')
    .replace(/^[.\s]+/, '_')
  const { name, ext } = parse(cleaned)
  const short = sliceWhole(name, 0, MAX_STEM_LENGTH) + sliceWhole(ext, 0, MAX_EXTENSION_LENGTH)
  const safe = short.replace(/[.\s]+$/, '') || 'file'
  return RESERVED.test(safe) ? `_${safe}` : safe
}

/** Saves a new file in the workspace's upload folder. It replaces nothing, and gets its name only when it is whole. */
export async function saveUpload(workspace: string, name: string, body: AsyncIterable<Uint8Array>): Promise<Uploaded> {
  const folder = join(await realpath(workspace), UPLOAD_FOLDER)
  await mkdir(folder).catch((error: unknown) => {
    if (!hasCode(error, 'EEXIST')) throw error
  })
  // A repository can ship a link of that name.
  if (!(await lstat(folder)).isDirectory()) {
    throw new CodedError('forbidden', `${UPLOAD_FOLDER} is a link or a file, not a folder of the workspace`)
  }
  return withPartialFile(folder, async (partial) => {
    await writeFile(partial, body, { flag: 'wx' })
    const savedName = await reserveUnused(folder, safeName(name))
    const path = join(folder, savedName)
    await rename(partial, path)
    return { path, name: `${UPLOAD_FOLDER}/${savedName}` }
  })
}

async function reserveUnused(folder: string, wanted: string): Promise<string> {
  const { name, ext } = parse(wanted)
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? wanted : `${name}-${number}${ext}`
    try {
      await writeFile(join(folder, candidate), '', { flag: 'wx' })
      return candidate
    } catch (error) {
      if (!hasCode(error, 'EEXIST')) throw error
    }
  }
}
