import { isUtf8 } from 'node:buffer'
import { constants } from 'node:fs'
import { text } from 'node:stream/consumers'
import { getFileNameLowLevel, openPromise } from 'yauzl'
import { notAFile, type Entry } from './tree-writer.ts'

const MAX_LINK_BYTES = 4096

/** The library fails an entry that holds more than the size it declares. */
export async function* zipEntries(file: string): AsyncGenerator<Entry> {
  const zip = await openPromise(file, { decodeStrings: false })
  for await (const entry of zip.eachEntry()) {
    const { fileNameRaw: name, uncompressedSize: size } = entry
    // macOS writes names in UTF-8 without saying so.
    const path = isUtf8(name) ? name.toString() : getFileNameLowLevel(0, name, entry.extraFields, false)
    const mode = entry.externalFileAttributes >>> 16
    const open = (): ReturnType<typeof zip.openReadStreamPromise> => zip.openReadStreamPromise(entry)
    if (/[\\/]$/.test(path)) yield { type: 'folder', path }
    else if ((mode & constants.S_IFMT) !== constants.S_IFLNK) yield { type: 'file', path, size, mode, open }
    else if (size <= MAX_LINK_BYTES) yield { type: 'link', path, target: await text(await open()) }
    else throw notAFile(path)
  }
}
