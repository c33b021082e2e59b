import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import picomatch from 'picomatch'

const MAX_MATCHES = 1000
const WILDCARD = /[*?[]/

/** The files that the shell would put in the place of an absolute path with wildcards. None for a plain path. */
export function matchesOnDisk(path: string): string[] {
  if (!WILDCARD.test(path)) return []
  const [parent, name] = [dirname(path), basename(path)]
  const folders = WILDCARD.test(parent) ? matchesOnDisk(parent) : [parent]
  const isMatch = picomatch(name, { noextglob: true, nobrace: true, nonegate: true })
  const found = folders.flatMap((folder) =>
    namesIn(folder).flatMap((each) => (isMatch(each) ? join(folder, each) : [])),
  )
  return found.slice(0, MAX_MATCHES)
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    // The shell finds nothing there either.
    return []
  }
}
