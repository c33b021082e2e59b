import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { userPath } from '../../kit/store/user-path.ts'
import type { PluginEntry } from '../status.ts'

/** What tells a path or an address from a fixed word such as "off". */
const PLACE = /[\\/.]/

/**
 * For the text of errors. Each of `folders`, and each setting that holds a path or an address, is replaced by its name.
 */
export function anonymiser(
  folders: Record<string, string>,
  plugins: Pick<PluginEntry, 'name' | 'settings'>[],
): (text: string) => string {
  const places = plugins.flatMap(({ name, settings }) =>
    Object.entries(settings).flatMap(([field, value]) =>
      [value]
        .flat()
        .flatMap((item) =>
          typeof item === 'string' && PLACE.test(item) ? [[`<${name}.${field}>`, item] as const] : [],
        ),
    ),
  )
  const names = new Map(
    [...places, ...Object.entries(folders)].flatMap(([name, place]) => spellingsOf(place).map((each) => [each, name])),
  )
  const longestFirst = [...names.keys()].sort((a, b) => b.length - a.length)
  const choices = longestFirst.map((each) => each.replace(/\W/g, '\\$&')).join('|')
  const pattern = new RegExp(`(?<![\\w.-])(?:${choices})(?![\\w-])`, 'g')
  return (text) => text.replace(pattern, (found) => names.get(found) ?? found)
}

/** Node names a module by its real path, and at times as a URL. In a container, the home folder can be "/" or "". */
function spellingsOf(place: string): string[] {
  if (place === '') return []
  const paths = [userPath(place), ...realPathsOf(userPath(place))].filter((path) => path !== resolve('/'))
  return paths.length > 0 ? [place, ...paths, ...paths.map((path) => pathToFileURL(path).pathname)] : []
}

function realPathsOf(path: string): string[] {
  try {
    return [realpathSync(path)]
  } catch {
    // It does not exist, or cannot be reached, which may be the very fault.
    return []
  }
}
