import { resolve, sep } from 'node:path'
import { watch } from 'chokidar'

/** Editors save in several writes. Acting between them would read a file that the user never meant. */
const SETTLE_MS = 60

/**
 * Calls `onChange` once watching has begun, and whenever one of the files is written, created or removed.
 * Nothing below `root` has to exist, but `root` must last: watchers share one handle for a folder, and a dead one stays.
 * Returns the function that stops watching.
 */
export function watchFile(
  root: string,
  files: string | string[],
  onChange: () => void,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let settling: NodeJS.Timeout | undefined
  const changed = (): void => {
    clearTimeout(settling)
    settling = setTimeout(onChange, SETTLE_MS)
  }
  const leadsToFile = (path: string): boolean =>
    [files].flat().some((file) => `${file}${sep}`.startsWith(`${resolve(path)}${sep}`))
  const watcher = watch(root, { ignoreInitial: true, ignored: (path) => !leadsToFile(path) })
  watcher.on('ready', changed).on('all', changed).on('error', onError)
  return async () => {
    await watcher.close()
    clearTimeout(settling)
  }
}
