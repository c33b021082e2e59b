import { createReadStream, type Stats } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { getMimeType } from 'hono/utils/mime'
import { CodedError, hasCode } from '../../../../kit/base/errors.ts'
import type { Browsed, FolderEntry } from '../../protocol.ts'
import type { FileRoots, Resolved } from './roots.ts'

const MAX_PREVIEW_BYTES = 200 * 1024
const MAX_ENTRIES = 2000

/** SVG is not here: it can hold scripts, so it is shown as text. */
const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/avif', 'image/bmp']

const byName = new Intl.Collator('zh', { numeric: true })

export function imageTypeOf(path: string): string | undefined {
  return IMAGE_TYPES.find((type) => type === getMimeType(path.toLowerCase()))
}

/** A file or folder that exists and may be read. */
export async function locate(roots: FileRoots, path: string): Promise<Resolved & { stats: Stats }> {
  try {
    const resolved = await roots.resolve(path)
    const stats = await stat(resolved.path)
    // Reading a pipe or a device might never end.
    if (!stats.isFile() && !stats.isDirectory()) throw new CodedError('not-found', `${path} is not a regular file`)
    return { ...resolved, stats }
  } catch (error) {
    throw explained(error, path)
  }
}

export async function browse(roots: FileRoots, path: string | undefined): Promise<Browsed> {
  if (path === undefined) {
    const entries = roots.paths.map((root) => ({ name: basename(root) || root, path: root, isFolder: true }))
    return { kind: 'folder', path: '', entries, total: entries.length }
  }
  const found = await locate(roots, path)
  const place = { path: found.path, parent: found.path === found.scope.root ? undefined : dirname(found.path) }
  const bytes = found.stats.size
  try {
    if (found.stats.isDirectory()) return { kind: 'folder', ...place, ...(await listFolder(found)) }
    if (imageTypeOf(found.path)) return { kind: 'image', ...place, bytes }
    const text = await previewOf(found.path)
    const isCut = bytes > MAX_PREVIEW_BYTES
    return text === undefined ? { kind: 'binary', ...place, bytes } : { kind: 'text', ...place, bytes, text, isCut }
  } catch (error) {
    throw explained(error, path)
  }
}

/** The whole text of a small file that may be read. Undefined for anything else. */
export async function readSmallText(roots: FileRoots, path: string): Promise<string | undefined> {
  const found = await browse(roots, path).catch(() => undefined)
  return found?.kind === 'text' && !found.isCut ? found.text : undefined
}

async function listFolder({ path, scope }: Resolved): Promise<{ entries: FolderEntry[]; total: number }> {
  const listed = (await readdir(path, { withFileTypes: true }))
    .filter(({ name }) => scope.mayList(join(path, name)))
    .sort((a, b) => Number(b.isDirectory()) - Number(a.isDirectory()) || byName.compare(a.name, b.name))
  const entries = listed
    .slice(0, MAX_ENTRIES)
    .map((entry) => ({ name: entry.name, path: join(path, entry.name), isFolder: entry.isDirectory() }))
  return { entries, total: listed.length }
}

async function previewOf(path: string): Promise<string | undefined> {
  const head = await buffer(createReadStream(path, { end: MAX_PREVIEW_BYTES - 1 }))
  // `stream` holds back a character that the limit has cut in two.
  return head.includes(0) ? undefined : new TextDecoder().decode(head, { stream: true })
}

function explained(error: unknown, path: string): unknown {
  if (hasCode(error, 'ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE')) {
    return new CodedError('not-found', `${path} does not exist`)
  }
  return hasCode(error, 'EACCES', 'EPERM') ? new CodedError('forbidden', `DSH is not allowed to read ${path}`) : error
}
