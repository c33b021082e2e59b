// Finds the one plugin or skill in a source.
import { readdir } from 'node:fs/promises'
import { basename, join, relative } from 'node:path'
import { CodedError } from '../../../../../kit/base/errors.ts'
import { SKILL_FILE, slugOf } from '../../skills/skill-file.ts'
import { SKILL_FILE_SPELLINGS, SkillFolders } from '../../skills/skill-folders.ts'
import { MANIFEST_FILE } from '../spec/manifest.ts'
import { IGNORED_FOLDERS } from './tree-writer.ts'

const MAX_SEARCH_DEPTH = 8
const MAX_LISTED = 30

export interface Found {
  root: string
  kind: 'plugin' | 'skill'
}

/** `skill` picks one of many by its name, also from inside a plugin. */
export async function locate(top: string, skill: string | undefined, signal: AbortSignal): Promise<Found> {
  const all = await search(top, skill !== undefined, signal)
  const found = skill === undefined ? all.length === 1 && all[0] : await skillNamed(skill, all)
  if (found) return found
  if (all.length === 0) throw new CodedError('not-found', `The source holds no ${MANIFEST_FILE} and no ${SKILL_FILE}`)
  const paths = all.slice(0, MAX_LISTED).map(({ root }) => relative(top, root).replaceAll('\\', '/') || '.')
  const list = `${paths.join(', ')}${all.length > MAX_LISTED ? ` and ${all.length - MAX_LISTED} more` : ''}`
  if (skill !== undefined) throw new CodedError('not-found', `The source has no skill "${skill}". It holds: ${list}`)
  throw new CodedError('ambiguous', `The source holds several plugins or skills. Give the folder of one: ${list}`)
}

/** The shallowest first. */
async function search(top: string, isForSkills: boolean, signal: AbortSignal): Promise<Found[]> {
  const found: Found[] = []
  const queue = [{ root: top, depth: 0 }]
  for (const { root, depth } of queue) {
    signal.throwIfAborted()
    const entries = await readdir(root, { withFileTypes: true })
    const has = (names: string[]): boolean => entries.some(({ name }) => names.includes(name))
    const kind = !isForSkills && has([MANIFEST_FILE]) ? 'plugin' : has(SKILL_FILE_SPELLINGS) && 'skill'
    if (kind) found.push({ root, kind })
    if ((kind && !isForSkills) || depth === MAX_SEARCH_DEPTH) continue
    const folders = entries.filter((entry) => entry.isDirectory() && mayHoldPackages(entry.name))
    for (const name of folders.map(({ name }) => name).sort()) queue.push({ root: join(root, name), depth: depth + 1 })
  }
  return found
}

/** The plugin.json in a folder such as .claude-plugin is another client's format. */
function mayHoldPackages(name: string): boolean {
  return name !== 'node_modules' && !IGNORED_FOLDERS.includes(name) && !/^\..+-plugin$/.test(name)
}

/** Repositories often keep copies of a skill for each client, so the first is taken. */
async function skillNamed(name: string, skills: Found[]): Promise<Found | undefined> {
  const folders = new SkillFolders()
  for (const found of skills) {
    // A skill that cannot be read may still be the one, by its folder.
    const skill = await folders.read(found.root).catch(() => undefined)
    if (skill?.name === slugOf(name)) return found
  }
  return skills.find(({ root }) => basename(root) === name)
}
